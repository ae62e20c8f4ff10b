// The words of each kind of prompt. A kind that is not listed is played with words for its shape.
import type { OwnPrompt, PromptKind, Shape } from '@/api/protocol';
import { counted, titleCase } from '@/game/words/words';

interface Context {
  prompt: OwnPrompt;
  /** The names of the pieces whose sites are lit. */
  pieces: string[];
  hasCamp: boolean;
}

interface PickText {
  title: string;
  label: string;
  confirm: string;
  /** Under a supply, of which `count` can be picked. */
  limit: (count: number) => string;
  /** The cards can then be picked in the hand too. */
  fromHand?: boolean;
}

interface PromptText {
  /** Said to the seat that is asked. */
  instruction: (context: Context) => string;
  /** Said to the others, after "Waiting for Bo to". */
  awaited: string;
  awaitedAtSea?: string;
  pick?: PickText;
}

const supplies = (count: number) => counted(count, 'supply', 'supplies');

const TEXTS: Partial<Record<PromptKind, PromptText>> = {
  starting_camp: {
    instruction: ({ hasCamp }) =>
      hasCamp
        ? 'Place your second Camp: it yields at once.'
        : 'Place your first Camp on a lit corner.',
    awaited: 'place a Camp',
  },
  starting_link: {
    instruction: ({ pieces }) => `Place a ${pieces.join(' or a ')} beside your new Camp.`,
    awaited: 'place a Trail',
    awaitedAtSea: 'place a Trail or a Ship',
  },
  discard: {
    instruction: ({ prompt }) => `A 7 was rolled: discard ${supplies(prompt.count)}.`,
    awaited: 'discard',
    pick: {
      title: 'Discard',
      label: 'You lose',
      confirm: 'Discard these',
      limit: (count) => `of ${count}`,
      fromHand: true,
    },
  },
  gold: {
    instruction: ({ prompt }) => `Gold! Pick ${supplies(prompt.count)} from the bank.`,
    awaited: 'pick supplies for gold',
    pick: {
      title: 'Gold',
      label: 'You take',
      confirm: 'Take these',
      limit: (count) => `${count} left`,
    },
  },
  warden: {
    instruction: ({ prompt }) =>
      prompt.choices.some(({ move }) => move.type === 'pirate')
        ? 'Move the Warden on land, or the Pirate at sea.'
        : 'Move the Warden to another hex.',
    awaited: 'move the Warden',
    awaitedAtSea: 'move the Warden or the Pirate',
  },
  free_link: {
    instruction: ({ prompt: { count }, pieces }) =>
      `Place ${count} free ${pieces.map((name) => (count === 1 ? name : `${name}s`)).join(' or ')}.`,
    awaited: 'place free Trails',
    awaitedAtSea: 'place free Trails or Ships',
  },
};

const ASKED_FOR: Record<Exclude<Shape, 'cards'>, string> = {
  corner: 'choose a lit corner',
  edge: 'choose a lit edge',
  hex: 'choose a lit hex',
  rival: 'choose a rival',
  list: 'choose one',
};

export function instructionText(context: Context): string {
  const { kind, shape, count } = context.prompt;
  const asked = shape === 'cards' ? `pick ${supplies(count)}` : ASKED_FOR[shape];
  return TEXTS[kind]?.instruction(context) ?? `${titleCase(kind)}: ${asked}.`;
}

export const awaitedText = (kind: PromptKind, atSea: boolean) =>
  (atSea ? TEXTS[kind]?.awaitedAtSea : undefined) ?? TEXTS[kind]?.awaited ?? 'choose';

export const pickText = ({ kind }: OwnPrompt): PickText =>
  TEXTS[kind]?.pick ?? {
    title: titleCase(kind),
    label: 'You pick',
    confirm: 'Choose these',
    limit: (count) => `of ${count}`,
  };

export const picksFromHand = (prompt: OwnPrompt) => pickText(prompt).fromHand === true;
