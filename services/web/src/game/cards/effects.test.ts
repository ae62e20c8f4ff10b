import { expect, test } from 'vitest';
import type { CardRule, Effect } from '@/api/protocol';
import { cardName } from '@/game/words/cards';
import { heldCards, knightsIn, makeCards } from './cards';
import { cardText, effectText } from './effects';

const HORN: CardRule = {
  card: 'own2',
  name: 'constructor',
  count: 3,
  timing: 'after_roll',
  effects: [{ type: 'army', knights: 2 }, { type: 'move_warden' }],
};
const ruleset = { cards: [HORN] };

test.each<[Effect, string]>([
  [{ type: 'take_from_bank', count: 1 }, 'Take 1 supply of'],
  [{ type: 'levy', most: 2 }, 'gives you 2 of it'],
  [{ type: 'levy', most: null }, 'gives you all'],
  [{ type: 'make_discard', rivals: 'all', count: 3 }, 'Each rival discards 3'],
  [{ type: 'make_discard', rivals: 'level_or_ahead', count: null }, 'your points discards half'],
  [{ type: 'tribute', rivals: 'ahead', count: 2 }, 'more points than you picks 2'],
  [{ type: 'harvest', supply: 'wood', count: 2 }, '2 Wood for each Wood hex'],
  [{ type: 'upgrade', price: [0, 0, 0, 1, 2] }, 'for 1 Grain and 2 Stone'],
  [{ type: 'upgrade', price: [0, 0, 0, 0, 0] }, 'for free'],
])('the text of %j says “%s”', (effect, words) => {
  expect(effectText(effect)).toContain(words);
});

test('an own card has the ruleset’s name, and a text of its effects in order and its timing', () => {
  expect(cardName('own2', ruleset)).toBe('constructor');
  expect(cardText('own2', ruleset, { atSea: true })).toBe(
    'Counts as 2 Knights for the Largest Army. Move the Warden or the Pirate, and steal a supply. Play it after your roll.',
  );
});

test('own cards are counted after the standard ones, and for the Largest Army', () => {
  const played = makeCards((card) => (card === 'knight' || card === 'own2' ? 2 : 0));
  expect(played).toEqual([2, 0, 0, 0, 0, 0, 2]);
  expect(heldCards(played).map(({ card }) => card)).toEqual(['knight', 'own2']);
  expect(knightsIn(played, ruleset)).toBe(6);
});

test.each([
  ['mist', 'Move the Warden or the Pirate, and steal a supply.'],
  ['great_works', 'Move the Warden and steal a supply.'],
  ['sea_forts', 'Turn your first plain Ship into a Warship.'],
] as const)('a Knight in %s, and an own card like it, say what they do there', (scenario, text) => {
  const boardKind = { atSea: true, scenario };
  expect(cardText('knight', {}, boardKind)).toBe(text);
  expect(effectText({ type: 'move_warden' }, boardKind)).toBe(text);
});
