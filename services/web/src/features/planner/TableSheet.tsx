import { t } from '@lingui/core/macro';
import type { Layout, Ruleset } from '@/api/protocol';
import { cardName } from '@/game/words/cards';
import { ScenarioParts } from './ScenarioParts';
import { Counts, Part, TerrainCounts, Tokens } from './sheetParts';
import styles from './TableSheet.module.css';
import { tableTerms } from './tableTerms';

interface TableSheetProps {
  board: Layout;
  rules: Ruleset;
  /** The map's own, where the rules are those of a built-in map like it. */
  points: number;
}

/** All that the picture of the board does not say, for laying it out on a real table. */
export function TableSheet({ board, rules, points }: TableSheetProps) {
  const [target, ...terms] = tableTerms(board, rules, points);
  return (
    <section aria-label={t`For your table`} className={styles.sheet}>
      <Part title={t`The match`}>
        <p>
          <b>{target}</b> {terms.join(' ')}
        </p>
      </Part>
      <ScenarioParts board={board} rules={rules.scenario} />
      <Part title={t`On the board`}>
        <TerrainCounts
          countOf={(kind) => board.hexes.filter(({ terrain }) => terrain === kind).length}
        />
        <Tokens numbers={board.hexes.flatMap(({ number }) => number ?? [])} />
      </Part>
      <Part title={t`Bank and deck`}>
        <p>{t`The bank has ${{ count: rules.bank[0] }} of each supply.`}</p>
        <Counts
          label={t`Deck`}
          items={rules.cards.map(({ card, count }) => ({ name: cardName(card, rules), count }))}
        />
        {rules.scenario?.name === 'sea_forts' && (
          <p>{t`A Knight turns the player’s first plain Ship into a Warship.`}</p>
        )}
      </Part>
    </section>
  );
}
