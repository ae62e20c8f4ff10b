import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { FirstLesson } from '@/game/lessons/FirstLesson';
import { LessonsButton } from '@/game/lessons/LessonsButton';
import { useDueLesson } from '@/game/lessons/useLessons';
import { ModeGallery } from '@/game/modePictures/ModeGallery';
import { ModePicture } from '@/game/modePictures/ModePicture';
import { modeSentence } from '@/game/modes/modeSentences';
import { roomModeName } from '@/game/modes/roomModes';
import { HouseRuleList } from '@/game/options/HouseRuleList';
import { modesOf } from '@/game/options/terms';
import { useSession } from '@/game/room/session';
import { LEARN_SIEGE_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Dialog } from '@/ui/Dialog';
import { Hint } from '@/ui/Hint';
import { asFacts } from '@/ui/language/formats';
import { NewTabLink } from '@/ui/NewTabLink';
import { useIsPhone } from '@/ui/useMediaQuery';
import type { SettingsForm } from './options/useSettings';
import styles from './RoomMode.module.css';

/** It comes before the seats on a phone too, so that everybody sees it before they are ready. */
export function RoomMode({ form, className }: { form: SettingsForm; className?: string }) {
  const { map, settings } = useSession().room;
  const [open, setOpen] = useState(false);
  const modes = modesOf({ options: settings.options, map });
  const [mode] = modes;
  const [lesson, isNarrow] = [useDueLesson(), useIsPhone()];
  return (
    <section aria-label={t`Mode`} className={classes(styles.mode, className)}>
      <div className={styles.headline}>
        <ModePicture mode={mode} className={styles.picture} />
        <div className={styles.words}>
          <h2>{asFacts(modes.map(roomModeName))}</h2>
          <Hint>{modeSentence(mode)}</Hint>
          <div className={styles.learn}>
            <LessonsButton />
            {modes.includes('siege') && (
              <NewTabLink href={LEARN_SIEGE_PATH}>{t`Learn Siege`}</NewTabLink>
            )}
          </div>
        </div>
        {!form.disabled && (
          <Button
            tone="primary"
            aria-haspopup="dialog"
            disabled={!form.roomDraft}
            className={styles.change}
            onClick={() => setOpen(true)}
          >
            {t`Change mode`}
          </Button>
        )}
      </div>
      <div className={styles.terms}>
        <HouseRuleList options={settings.options} />
      </div>
      {isNarrow && lesson && <FirstLesson topic={lesson} />}
      {open && form.roomDraft && !form.disabled && (
        <Dialog title={t`Choose a mode`} full onClose={() => setOpen(false)}>
          <ModeGallery
            roomDraft={form.roomDraft}
            onChange={(options) => {
              setOpen(false);
              void form.replace(options);
            }}
          />
        </Dialog>
      )}
    </section>
  );
}
