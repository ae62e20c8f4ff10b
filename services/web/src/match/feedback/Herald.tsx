import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Picture';
import { useIsPhone } from '../../ui/useMediaQuery';
import { LineParts } from '../log/LineParts';
import { useTable } from '../table';
import styles from './Herald.module.css';
import { newsOf, type News } from './news';
import { useNewSteps } from './useNewSteps';
import { usePassing } from './usePassing';

/** The style sheet's animation lasts as long. */
const SHOWN_MS = 3_000;

/** Brief banners at the top of the board. A screen reader has the commentary instead. */
export function Herald({ hushed }: { hushed?: boolean }) {
  const { board, match, sitters, mine } = useTable();
  const [news, add] = usePassing<News>(SHOWN_MS, useIsPhone() ? 1 : 2);
  useNewSteps((steps) => add(steps.flatMap((step) => newsOf(step, board, mine?.seat))));
  const current = news.filter(({ callsToAct }) => !callsToAct || match.active === mine?.seat);
  return (
    <div aria-hidden className={classes(styles.herald, hushed && styles.hushed)}>
      {current.map(({ key, icon, tone, parts }) => (
        <div key={key} data-news className={classes(styles.news, styles[tone])}>
          <Icon name={icon} size="1.25em" />
          <p>
            <LineParts parts={parts} cast={sitters} />
          </p>
        </div>
      ))}
    </div>
  );
}
