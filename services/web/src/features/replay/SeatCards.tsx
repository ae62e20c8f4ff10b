import { t } from '@lingui/core/macro';
import type { Hand } from '@/api/protocol';
import { total } from '@/game/cards/bundle';
import { CardChip } from '@/game/cards/CardChip';
import { heldCards } from '@/game/cards/cards';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { PlayerName } from '@/game/room/PlayerName';
import { ScenarioStats } from '@/game/scenarioPanels/ScenarioStats';
import { TeamBadge } from '@/game/scenarioPanels/TeamBadge';
import { BoonPicture } from '@/game/siege/BoonFace';
import { DefenceStat, SiegeStats } from '@/game/siegePanels/SiegeFigures';
import { boonName } from '@/game/siege/words';
import { SeatCard, SeatPoints, SeatStats } from '@/game/table/SeatFigures';
import { useTable, type SeatedPlayer } from '@/game/table/table';
import { cardName } from '@/game/words/cards';
import styles from './SeatCards.module.css';

function OpenHand({ name, hand }: { name: string; hand: Hand }) {
  const { rules } = useTable();
  return (
    <div role="group" aria-label={t`${name}’s hand`} className={styles.hand}>
      {total(hand.supplies) > 0 ? (
        <SupplyChips bundle={hand.supplies} />
      ) : (
        <small>{t`No supplies`}</small>
      )}
      {heldCards(hand.cards).map(({ card, count }) => (
        <CardChip key={card} card={card} ruleset={rules} label={cardName(card, rules)}>
          {count > 1 && count}
        </CardChip>
      ))}
      {hand.boons?.map((boon, index) => (
        <span key={index} className={styles.boon}>
          <BoonPicture boon={boon} size="1.4em" /> {boonName(boon)}
        </span>
      ))}
    </div>
  );
}

function ReplayedSeat({ seatedPlayer }: { seatedPlayer: SeatedPlayer }) {
  const { name, colour, standing, hand } = seatedPlayer;
  const { siege } = useTable().match;
  return (
    <SeatCard of={seatedPlayer} className={styles.card}>
      <span className={styles.who}>
        <PlayerName name={name} colour={colour} />
        <TeamBadge of={seatedPlayer} className={styles.team} />
      </span>
      <SeatPoints of={seatedPlayer} className={styles.points} />
      <span className={styles.stats}>
        <SeatStats of={seatedPlayer} />
        <DefenceStat of={seatedPlayer} />
        <ScenarioStats of={seatedPlayer} />
      </span>
      {siege && (
        <span className={styles.stats}>
          <SiegeStats of={seatedPlayer} />
        </span>
      )}
      {hand && !standing.forfeited ? (
        <OpenHand name={name} hand={hand} />
      ) : (
        <div className={styles.hand}>
          <small>{standing.forfeited ? t`Forfeited` : t`Hand hidden`}</small>
        </div>
      )}
    </SeatCard>
  );
}

export function SeatCards() {
  return (
    <ol aria-label={t`Players`} tabIndex={0} className={styles.cards}>
      {useTable().seatedPlayers.map((seatedPlayer) => (
        <ReplayedSeat key={seatedPlayer.seat} seatedPlayer={seatedPlayer} />
      ))}
    </ol>
  );
}
