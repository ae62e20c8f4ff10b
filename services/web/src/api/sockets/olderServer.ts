// During a rolling upgrade, a room may be served by a node of 0.1.0, which plays classic matches
// only. What such a node does not send is worked out here, and nowhere else.
import type {
  BotLevel,
  Choice,
  Legal,
  Limits,
  MatchView,
  Move,
  OwnPrompt,
  Phase,
  Prompt,
  PromptKind,
  RoomOptions,
  Ruleset,
  Shape,
} from '@/api/protocol';

/** A ruleset, with the part that a match cannot be drawn without. */
export type Rules = Pick<
  Ruleset,
  'points_to_win' | 'discard_above' | 'awards' | 'pieces' | 'bank_rate'
> &
  Partial<Ruleset>;

export const classicRules = (options: RoomOptions, usualTarget: number): Rules => ({
  points_to_win: options.points_to_win ?? usualTarget,
  discard_above: options.discard_above,
  bank_rate: 4,
  pieces: {
    trail: { cost: [1, 1, 0, 0, 0], stock: 15, points: 0, yields: 0 },
    ship: { cost: [1, 0, 1, 0, 0], stock: 15, points: 0, yields: 0 },
    camp: { cost: [1, 1, 1, 1, 0], stock: 5, points: 1, yields: 1 },
    stronghold: { cost: [0, 0, 0, 2, 3], stock: 4, points: 2, yields: 2 },
  },
  awards: [
    { award: 'longest_trail', points: 2, least: 5 },
    { award: 'largest_army', points: 2, least: 3 },
  ],
});

/** The levels that a server has, each with its rating if that is known. */
export const botRatingsOf = ({
  bot_ratings,
}: Partial<Limits>): Partial<Record<BotLevel, number | null>> =>
  bot_ratings ?? { random: null, easy: null, normal: null, strong: null };

const PROMPT_OF_PHASE: Partial<Record<Phase, { kind: PromptKind; shape: Shape }>> = {
  setup_camp: { kind: 'starting_camp', shape: 'corner' },
  setup_trail: { kind: 'starting_link', shape: 'edge' },
  discard: { kind: 'discard', shape: 'cards' },
  gold: { kind: 'gold', shape: 'cards' },
  warden: { kind: 'warden', shape: 'hex' },
  free_trails: { kind: 'free_link', shape: 'edge' },
};

export function classicPrompts({ phase, awaited, seats, free_trails }: MatchView): Prompt[] {
  const kind = PROMPT_OF_PHASE[phase]?.kind;
  if (!kind) return [];
  return awaited.map((seat) => {
    const standing = seats[seat]?.standing;
    const counts: Partial<Record<PromptKind, number>> = {
      discard: standing?.discard_owed,
      gold: standing?.gold_owed,
      free_link: free_trails,
    };
    return { seat, kind, count: counts[kind] ?? 1 };
  });
}

function choicesFor(move: Move): Choice[] {
  switch (move.type) {
    case 'camp':
      return [{ corner: move.at, move }];
    case 'trail':
    case 'ship':
      return [{ edge: move.at, move }];
    case 'warden':
    case 'pirate':
      return [{ hex: move.to, rival: move.victim ?? undefined, move }];
    default:
      return [];
  }
}

export function classicOwnPrompt(match: MatchView, legal: Legal): OwnPrompt | undefined {
  const asked = PROMPT_OF_PHASE[match.phase];
  if (!asked) return undefined;
  const bounds = legal.discard ?? legal.gold;
  if (bounds) return { ...asked, ...bounds, choices: [] };
  const choices = legal.moves.flatMap(choicesFor);
  if (choices.length === 0) return undefined;
  return { ...asked, count: asked.kind === 'free_link' ? match.free_trails : 1, choices };
}
