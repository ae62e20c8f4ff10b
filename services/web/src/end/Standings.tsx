import { cardCount } from '../game/cards';
import { SupplyChips } from '../game/SupplyChips';
import { AWARD_NAMES, counted, keysOf } from '../game/words';
import { SeatName } from '../match/SeatName';
import { useTable, type Sitter } from '../match/table';
import { useSession } from '../room/session';
import { classes } from '../ui/classes';
import { CardPicture, Icon, PiecePicture } from '../ui/Picture';
import styles from './Standings.module.css';
import { totalYield } from './statistics';

function PointSources({
  sitter: { seat, colour, camps, strongholds, hand, standing },
}: {
  sitter: Sitter;
}) {
  const { match } = useTable();
  const pointCards = hand ? cardCount(hand.cards, 'victory_point') : 0;
  if (standing.forfeited) return <p className={styles.sources}>Forfeited</p>;
  return (
    <ul aria-label="Points from" className={styles.sources}>
      {camps.length > 0 && (
        <li>
          <PiecePicture piece="camp" colour={colour} />
          {counted(camps.length, 'Camp')}
        </li>
      )}
      {strongholds.length > 0 && (
        <li>
          <PiecePicture piece="stronghold" colour={colour} />
          {counted(strongholds.length, 'Stronghold')}
        </li>
      )}
      {pointCards > 0 && (
        <li>
          <CardPicture card="victory_point" />
          {counted(pointCards, 'Victory Point')}
        </li>
      )}
      {keysOf(AWARD_NAMES)
        .filter((award) => match[award] === seat)
        .map((award) => (
          <li key={award} className={styles.award}>
            <Icon name={award === 'largest_army' ? 'knight' : 'trail'} size={16} />
            {AWARD_NAMES[award]}
          </li>
        ))}
    </ul>
  );
}

export function Standings() {
  const { steps } = useSession();
  const { match, sitters } = useTable();
  const ranked = match.ranking?.flatMap((seat) => sitters[seat] ?? []) ?? sitters;
  return (
    <ol aria-label="Standings" className={styles.standings}>
      {ranked.map((sitter, index) => (
        <li
          key={sitter.seat}
          className={classes(styles.row, sitter.seat === match.outcome?.winner && styles.winner)}
        >
          <span className={styles.place}>{index + 1}</span>
          <div className={styles.detail}>
            <div className={styles.who}>
              <SeatName seat={sitter.seat} />
              <span className={styles.yield}>
                Yield <SupplyChips bundle={totalYield(steps, sitter.seat)} />
              </span>
            </div>
            <PointSources sitter={sitter} />
          </div>
          <p className={styles.points}>
            {sitter.hand?.total_points ?? sitter.standing.points} <small>points</small>
          </p>
        </li>
      ))}
    </ol>
  );
}
