import { t } from '@lingui/core/macro';
import { useId } from 'react';
import type { RoomMode, RoomOptions } from '@/api/protocol';
import { modeSentence } from '@/game/modes/modeSentences';
import { ROOM_MODES, roomModeName } from '@/game/modes/roomModes';
import { withMode } from '@/game/options/changes';
import { modeClosed } from '@/game/options/closed';
import { modesOf, type RoomDraft } from '@/game/options/terms';
import picker from '@/game/sharing/picker.module.css';
import { classes } from '@/ui/classes';
import { Hint } from '@/ui/Hint';
import { asFacts } from '@/ui/language/formats';
import { lengthText, seatsText } from './modeFacts';
import styles from './ModeGallery.module.css';
import { ModePicture } from './ModePicture';

/** All that a server of release 0.1.0 has. */
const FIRST_MODES: RoomMode[] = ['classic', 'shores'];

interface ModeGalleryProps {
  roomDraft: RoomDraft;
  /** On a phone only the chosen mode is then described, to leave room for what is below. */
  compact?: boolean;
  /** Those that are not to be had here. */
  without?: RoomMode[];
  onChange: (options: RoomOptions) => void;
}

function ModeCard({ mode, roomDraft, onChange }: ModeGalleryProps & { mode: RoomMode }) {
  const id = useId();
  const isChosen = modesOf(roomDraft)[0] === mode;
  const closed = isChosen ? undefined : modeClosed(roomDraft, mode);
  return (
    <button
      type="button"
      aria-pressed={isChosen}
      aria-labelledby={id}
      aria-describedby={`${id}about ${id}facts`}
      disabled={closed !== undefined}
      className={classes(picker.choice, styles.card)}
      onClick={() => onChange(withMode(roomDraft, mode))}
    >
      <ModePicture mode={mode} className={styles.picture} />
      <b id={id}>{roomModeName(mode)}</b>
      <Hint id={`${id}about`}>{closed ?? modeSentence(mode)}</Hint>
      <span id={`${id}facts`} className={styles.facts}>
        <span>{seatsText(mode)}</span> <span>{lengthText(mode)}</span>
      </span>
    </button>
  );
}

export function ModeGallery(props: ModeGalleryProps) {
  const known = props.roomDraft.modules.length > 0 ? ROOM_MODES : FIRST_MODES;
  const modes = known.filter((mode) => !props.without?.includes(mode));
  const [chosen] = modesOf(props.roomDraft);
  return (
    <div className={styles.gallery}>
      <div
        role="group"
        aria-label={t`Modes`}
        className={classes(styles.cards, props.compact ? styles.tiles : styles.rows)}
      >
        {modes.map((mode) => (
          <ModeCard key={mode} mode={mode} {...props} />
        ))}
      </div>
      {props.compact && (
        <p className={styles.described}>
          {modeSentence(chosen)} <b>{asFacts([seatsText(chosen), lengthText(chosen)])}</b>
        </p>
      )}
      <Hint>{t`The lengths are estimates, from how many moves bots need in each mode.`}</Hint>
    </div>
  );
}
