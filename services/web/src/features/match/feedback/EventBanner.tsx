import { Narration } from '@/game/log/Narration';
import { withFacts } from '@/game/log/stepFacts';
import { useTable } from '@/game/table/table';
import { classes } from '@/ui/classes';
import { Icon } from '@/ui/Picture';
import { useIsPhone } from '@/ui/useMediaQuery';
import { bannersOf, type Banner } from './banners';
import styles from './EventBanner.module.css';
import { useExpiringList } from './useExpiringList';
import { useNewSteps } from './useNewSteps';

/** The style sheet's animation lasts as long. */
const SHOWN_MS = 3_000;

/** Brief banners at the top of the board. A screen reader has the Announcer instead. */
export function EventBanner({ dimmed }: { dimmed?: boolean }) {
  const table = useTable();
  const { match, mine } = table;
  const [banners, add] = useExpiringList<Banner>(SHOWN_MS, useIsPhone() ? 1 : 2);
  useNewSteps((steps) =>
    add(
      withFacts(steps, table).flatMap(({ step, ...facts }) => bannersOf(step, facts, mine?.seat)),
    ),
  );
  // Quick bots bring the turn back while the call to the last one still shows.
  const call = match.active === mine?.seat && banners.findLast(({ callsToAct }) => callsToAct);
  const current = banners.filter((banner) => !banner.callsToAct || banner === call);
  return (
    <div aria-hidden className={classes(styles.banners, dimmed && styles.dimmed)}>
      {current.map(({ key, icon, tone, text }) => (
        <div key={key} data-banner className={classes(styles.banner, styles[tone])}>
          <Icon name={icon} size="1.25em" />
          <p>
            <Narration>{text}</Narration>
          </p>
        </div>
      ))}
    </div>
  );
}
