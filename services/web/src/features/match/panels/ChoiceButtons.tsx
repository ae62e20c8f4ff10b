import { plural, t } from '@lingui/core/macro';
import type { Choice, Move, Seat } from '@/api/protocol';
import { moveInWords } from '@/game/advice/words';
import { stateOf } from '@/game/scenarioPanels/standing';
import { SeatName } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { pointCount, supplyCount } from '@/game/words/counts';
import { Button } from '@/ui/Button';
import { Hint } from '@/ui/Hint';

/** What all can see of a rival, by which to choose among them. */
export function RivalFacts({ seat }: { seat: Seat }) {
  const { match } = useTable();
  const standing = match.seats[seat]?.standing;
  if (!standing) return null;
  const count = standing.supply_count;
  const held = match.siege
    ? plural(count, { one: '# card', other: '# cards' })
    : supplyCount(count);
  return <Hint>{[held, pointCount(standing.points)].join(', ')}</Hint>;
}

/** In Weavers, the Pirate takes either a card or a bolt. */
function StealLabel({ move, rival }: { move: Move; rival: Seat }) {
  const { match } = useTable();
  const held =
    move.type === 'take_bolt'
      ? stateOf(match, 'weavers')?.seats[rival]?.bolts
      : match.seats[rival]?.standing.supply_count;
  const count = held ?? 0;
  return move.type === 'take_bolt'
    ? t`Take a bolt (has ${count})`
    : t`Take a supply (has ${count})`;
}

/** A button for each choice, named by its rival where that is enough to tell it from the others. */
export function ChoiceButtons({ choices }: { choices: Choice[] }) {
  const { board, seatedPlayers, play } = useTable();
  const names = seatedPlayers.map(({ name }) => name);
  const offersBolts = choices.some(({ move }) => move.type === 'take_bolt');
  const detailOf = (move: Move, rival: Seat) => {
    if (offersBolts)
      return (
        <Hint>
          <StealLabel move={move} rival={rival} />
        </Hint>
      );
    const isAlone = choices.filter((other) => other.rival === rival).length === 1;
    return isAlone ? <RivalFacts seat={rival} /> : <Hint>{moveInWords(move, board, names)}</Hint>;
  };
  return choices.map(({ rival, move }) => {
    const words = offersBolts ? t`Steal from nobody` : moveInWords(move, board, names);
    return (
      <Button key={JSON.stringify(move)} data-confirm onClick={() => void play(move)}>
        {rival === undefined ? words : <SeatName seat={rival} />}
        {rival !== undefined && detailOf(move, rival)}
      </Button>
    );
  });
}
