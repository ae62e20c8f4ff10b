import { t } from '@lingui/core/macro';
import { Button, IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Icon } from '@/ui/Picture';
import { useIsPhone } from '@/ui/useMediaQuery';
import styles from './HintCard.module.css';
import { LearnLink } from './LearnLink';
import { showHints, type ShownHint } from './useHint';

/** On a phone, the switch that turns all hints off is in the menu. */
export function HintCard({ hint, className }: { hint: ShownHint; className?: string }) {
  const phone = useIsPhone();
  return (
    <section aria-label={hint.asked ? t`Hint` : t`Tip`} className={classes(styles.hint, className)}>
      {phone && !hint.asked ? (
        <LearnLink iconOnly />
      ) : (
        <Icon name="lightbulb" size={22} className={styles.bulb} />
      )}
      <p aria-live="polite">{hint.text}</p>
      {phone ? (
        <IconButton icon="close" label={t`Got it`} onClick={hint.dismiss} />
      ) : (
        <div className={styles.buttons}>
          <Button size="small" onClick={hint.dismiss}>
            {t`Got it`}
          </Button>
          {!hint.asked && (
            <>
              <Button size="small" tone="quiet" onClick={() => showHints(false)}>
                {t`Turn off`}
              </Button>
              <LearnLink />
            </>
          )}
        </div>
      )}
    </section>
  );
}
