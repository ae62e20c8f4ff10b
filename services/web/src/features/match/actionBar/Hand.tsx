import { t } from '@lingui/core/macro';
import type { Supply } from '@/api/protocol';
import { countOf, kindsOf, NOTHING, total, withCount } from '@/game/cards/bundle';
import { SupplyCard } from '@/game/cards/CardFace';
import { useTable } from '@/game/table/table';
import { amountOf } from '@/game/words/counts';
import { classes } from '@/ui/classes';
import { useIsPhone } from '@/ui/useMediaQuery';
import { KeyCap } from '../keyboard/KeyCap';
import { useDraft } from '../state/draft';
import { picksFromHand } from '../state/promptTexts';
import { mayTrade } from '../trade/terms';
import styles from './Hand.module.css';
import { HeldCards } from './HeldCards';
import { SiegeShortlist } from './SiegeTiles';

export function Hand() {
  const { match, mine, rules } = useTable();
  const phone = useIsPhone();
  const { task, give, get, begin, change } = useDraft();
  const { prompt } = match.legal;
  const discard = prompt && picksFromHand(prompt) ? prompt : null;
  const supplies = mine?.hand?.supplies ?? NOTHING;
  const pickable = discard?.from ?? supplies;
  const picking = discard !== null || task?.kind === 'trade' || task?.kind === 'counter';
  const mayPick = discard ? total(give) < discard.count : picking || mayTrade({ match, rules });

  /** Adds a card to the discard or the trade in the making, or else opens a trade with it. */
  const pick = (supply: Supply) => {
    const more = withCount(give, supply, countOf(give, supply) + 1);
    if (picking) change({ give: more, get: withCount(get, supply, 0) });
    else begin({ task: { kind: 'trade' }, give: more });
  };

  return (
    <div
      role="group"
      aria-label={t`Your hand`}
      className={classes(styles.hand, match.siege && styles.siege)}
    >
      {kindsOf(rules).map((supply, index) => {
        const count = countOf(supplies, supply);
        return (
          <button
            key={supply}
            type="button"
            aria-label={amountOf(supply, count)}
            disabled={!mayPick || countOf(give, supply) >= countOf(pickable, supply)}
            aria-keyshortcuts={String(index + 1)}
            data-repeatable
            data-anchor={`hand ${supply}`}
            className={styles.supply}
            onClick={() => pick(supply)}
          >
            <SupplyCard supply={supply} count={count} faded={count === 0} />
            <KeyCap name={String(index + 1)} />
          </button>
        );
      })}
      <div className={styles.cards}>
        {match.siege && phone && <SiegeShortlist />}
        <HeldCards />
      </div>
    </div>
  );
}
