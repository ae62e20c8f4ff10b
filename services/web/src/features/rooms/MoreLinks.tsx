import { Trans } from '@lingui/react/macro';
import { boardArt } from '@/game/art/boardArt';
import { Knight } from '@/game/art/cards';
import { hexOutline } from '@/game/board/geometry';
import { LEARN_PATH, PLANNER_PATH } from '@/game/routes/routes';
import { Link } from '@/ui/Link';
import { Icon, Picture } from '@/ui/Picture';
import styles from './MoreLinks.module.css';

/** The pages for somebody who has not come to play online just now. */
export function MoreLinks() {
  return (
    <div className={styles.list}>
      <Link href={LEARN_PATH} className={styles.card}>
        <span className={styles.picture}>
          <Picture size="56%">
            <Knight />
          </Picture>
          <Picture size="38%">
            <boardArt.Die face={5} />
          </Picture>
        </span>
        <span className={styles.text}>
          <Trans>
            <b>New to all this?</b> The whole game in five minutes, with pictures.
          </Trans>
        </span>
        <Icon name="arrowRight" size={22} />
      </Link>
      <Link href={PLANNER_PATH} className={styles.card}>
        <span className={styles.picture}>
          <Picture viewBox="-110 -110 220 220" size="100%">
            <clipPath id="planner-tile">
              <path d={hexOutline(98)} />
            </clipPath>
            <g clipPath="url(#planner-tile)">
              <boardArt.terrain.grain />
            </g>
            <g transform="translate(0 19) scale(1.25)">
              <boardArt.NumberToken number={8} />
            </g>
          </Picture>
        </span>
        <span className={styles.text}>
          <Trans>
            <b>Playing at a real table?</b> Deal a balanced board and fair starts, and print them.
          </Trans>
        </span>
        <Icon name="arrowRight" size={22} />
      </Link>
    </div>
  );
}
