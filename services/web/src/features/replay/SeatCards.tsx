import type { CSSProperties } from 'react';
import type { Hand } from '@/api/protocol';
import { art } from '@/game/art/manifest';
import { total } from '@/game/cards/bundle';
import { CardChip } from '@/game/cards/CardChip';
import { heldCards } from '@/game/cards/cards';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { awardScores, awardsIn } from '@/game/modules/awards';
import { PlayerName } from '@/game/room/PlayerName';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { CARD_NAMES, counted } from '@/game/words/words';
import { classes } from '@/ui/classes';
import type { IconName } from '@/ui/icons';
import { Icon } from '@/ui/Picture';
import styles from './SeatCards.module.css';

interface StatProps {
  icon: IconName;
  count: number;
  label: string;
  award?: string | false;
}

function Stat({ icon, count, label, award }: StatProps) {
  const name = award ? `${label}: ${award}` : label;
  return (
    <span role="img" aria-label={name} title={name} className={classes(award && styles.award)}>
      <Icon name={icon} size="1.05em" />
      {count}
    </span>
  );
}

function OpenHand({ name, hand }: { name: string; hand: Hand }) {
  return (
    <div role="group" aria-label={`${name}’s hand`} className={styles.hand}>
      {total(hand.supplies) > 0 ? (
        <SupplyChips bundle={hand.supplies} />
      ) : (
        <small>No supplies</small>
      )}
      {heldCards(hand.cards).map(({ card, count }) => (
        <CardChip key={card} card={card} label={CARD_NAMES[card]}>
          {count > 1 && count}
        </CardChip>
      ))}
    </div>
  );
}

function SeatCard({
  seatedPlayer: { seat, name, colour, standing, hand },
}: {
  seatedPlayer: SeatedPlayer;
}) {
  const { match } = useTable();
  const { points, supply_count, card_count } = standing;
  const withHidden = hand && hand.total_points > points && hand.total_points;
  return (
    <li
      aria-current={seat === match.active}
      className={styles.card}
      style={{ '--colour': art.paint[colour].fill } as CSSProperties}
    >
      <PlayerName name={name} colour={colour} />
      <span
        role="img"
        aria-label={
          counted(points, 'point') + (withHidden ? `, ${withHidden} with hidden cards` : '')
        }
        className={styles.points}
      >
        {points}
        {withHidden && <small>({withHidden})</small>}
      </span>
      <span className={styles.stats}>
        <Stat
          icon="hand"
          count={supply_count}
          label={counted(supply_count, 'supply', 'supplies')}
        />
        <Stat icon="card" count={card_count} label={counted(card_count, 'Development Card')} />
        {awardScores(awardsIn(match), seat).map(({ award, name, icon, score, count, held }) => (
          <Stat key={award} icon={icon} count={count} label={score(count)} award={held && name} />
        ))}
      </span>
      {hand && !standing.forfeited ? (
        <OpenHand name={name} hand={hand} />
      ) : (
        <div className={styles.hand}>
          <small>{standing.forfeited ? 'Forfeited' : 'Hand hidden'}</small>
        </div>
      )}
    </li>
  );
}

export function SeatCards() {
  return (
    <ol aria-label="Players" tabIndex={0} className={styles.cards}>
      {useTable().seatedPlayers.map((seatedPlayer) => (
        <SeatCard key={seatedPlayer.seat} seatedPlayer={seatedPlayer} />
      ))}
    </ol>
  );
}
