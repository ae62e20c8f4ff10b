/** A control takes its key through `aria-keyshortcuts`, and nothing else needs to know of it. */
export const KEYS = {
  roll: 'R',
  end_turn: 'E',
  trail: 'T',
  ship: 'S',
  move_ship: 'M',
  camp: 'C',
  stronghold: 'H',
  buy_card: 'D',
  trade: 'X',
  guard: 'K',
  promote: 'P',
  activate: 'A',
  move_guard: 'V',
  chase: 'W',
  palisade: 'Z',
  lore: 'L',
  barter: 'Q',
  arms: 'Y',
  /** A scenario's own move: a claim, a stage or a battle. */
  scenario: 'J',
  share: 'N',
  /** Steps through the Boons, or the host's own cards, which are too many for a key each. */
  next_card: 'O',
  flag: 'F',
  undo: 'U',
  hint: 'I',
  dice: 'G',
  chat: '/',
  help: '?',
};

/** The name by which `aria-keyshortcuts` knows a key press, if it could be a shortcut at all. */
export function shortcutName(
  press: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey'>,
): string | undefined {
  if (press.ctrlKey || press.metaKey || press.altKey) return undefined;
  if (press.key === '+' || press.key === '=') return 'Plus';
  return /^[a-z0-9/?-]$/i.test(press.key) ? press.key.toUpperCase() : undefined;
}
