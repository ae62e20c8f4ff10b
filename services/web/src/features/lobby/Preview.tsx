import { t } from '@lingui/core/macro';
import { Commitment } from '@/game/dice/Commitment';
import { FirstLesson } from '@/game/lessons/FirstLesson';
import { useDueLesson } from '@/game/lessons/useLessons';
import { mapTitle } from '@/game/maps/facts';
import { useSession } from '@/game/room/session';
import { freshSeed } from '@/game/setup/choices';
import { SetupBoard } from '@/game/setup/SetupBoard';
import { describeDraft, describeStarts } from '@/game/setup/summary';
import { UnmetList } from '@/game/setup/UnmetList';
import { pointCount } from '@/game/words/counts';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { useIsPhone } from '@/ui/useMediaQuery';
import type { SettingsForm } from './options/useSettings';
import styles from './Preview.module.css';

interface PreviewProps {
  form: SettingsForm;
  /** The turn position whose start is picked out. */
  highlighted?: number;
  className?: string;
}

/** The board that the match will be played on, and its target. */
export function Preview({ form, highlighted, className }: PreviewProps) {
  const { room, board, rules } = useSession();
  const {
    map,
    preview,
    settings: { options },
  } = room;
  // A room of one seat is dealt as a duel.
  const starts = preview?.starts.slice(0, options.seats) ?? [];
  const [lesson, isNarrow] = [useDueLesson(), useIsPhone()];
  const points = pointCount(rules.points_to_win);
  return (
    <section aria-label={t`Preview`} className={classes(styles.preview, className)}>
      <SetupBoard
        board={rules.siege ? { ...board, warden: null, pirate: null } : board}
        starts={starts}
        highlighted={highlighted}
        neutral
        label={t`Preview of the board`}
      />
      {!isNarrow && lesson && <FirstLesson topic={lesson} className={styles.lesson} />}
      <div className={styles.caption}>
        <div className={styles.headline}>
          <p>
            <b>
              <bdi>{mapTitle(map)}</bdi> · {rules.teams ? t`${points} for a team` : points}
            </b>
            <span>
              {starts.length > 0 &&
                (room.tournament
                  ? describeStarts(starts)
                  : t`${{ starts: describeStarts(starts) }}, drawn by lot`)}
              {preview?.draft && describeDraft(preview.draft)}
            </span>
          </p>
          {!form.disabled && (
            <Button
              icon="refresh"
              aria-label={t`Deal again, for another board`}
              onClick={() => void form.choose({ board_seed: freshSeed() })}
            >
              {t`Deal again`}
            </Button>
          )}
          <Commitment />
        </div>
        <UnmetList unmet={preview?.unmet ?? []} />
      </div>
    </section>
  );
}
