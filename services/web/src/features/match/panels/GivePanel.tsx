import { t } from '@lingui/core/macro';
import { art } from '@/game/art/manifest';
import { SupplyPicture } from '@/game/art/pictures';
import { countOf, NOTHING, SUPPLIES } from '@/game/cards/bundle';
import { partnersOf } from '@/game/scenarioPanels/standing';
import { SeatName } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { supplyName } from '@/game/words/words';
import { Hint } from '@/ui/Hint';
import { movesOf } from '../state/legal';
import { DraftPanel } from './DraftPanel';
import { OptionRow } from './OptionRow';

/** Each press gives one supply. The numbers are what the partner holds. */
export function GivePanel() {
  const table = useTable();
  const { match, rules, steps, play } = table;
  const shares = movesOf(match.legal, 'share');
  const sinceRoll = steps.slice(steps.findLastIndex(({ move }) => move.type === 'roll') + 1);
  const most = rules.teams?.shares_per_turn ?? 0;
  const given = sinceRoll.filter(({ move }) => move.type === 'share').length;
  return (
    <DraftPanel title={t`Give to a partner`} note={<small>{t`${given} of ${most} given`}</small>}>
      {partnersOf(table).map(({ seat, name, hand }) => (
        <OptionRow
          key={seat}
          label={t`Give to ${name}`}
          options={SUPPLIES.map((supply) => {
            const move = shares.find((each) => each.to === seat && each.supply === supply);
            const held = countOf(hand?.supplies ?? NOTHING, supply);
            return {
              label: t`Give ${{ supply: supplyName(supply) }} to ${name}, who holds ${held}`,
              picture: (
                <>
                  <SupplyPicture supply={supply} size={22} />
                  <small style={{ color: art.onSupplyGround[supply] }}>{held}</small>
                </>
              ),
              ground: art.supplyGround[supply],
              disabled: !move,
              onPress: () => move && void play(move),
            };
          })}
        >
          <SeatName seat={seat} />
        </OptionRow>
      ))}
      <Hint>{t`A press gives one at once, for all to see. The numbers are what your partner holds.`}</Hint>
    </DraftPanel>
  );
}
