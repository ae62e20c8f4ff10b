// The words and art of each module. An optional one that is listed here is offered in the lobby,
// and the server is told that this client can play it.
import type { Award, Module } from '@/api/protocol';
import { counted, titleCase } from '@/game/words/words';
import type { IconName } from '@/ui/icons';

export interface AwardText {
  name: string;
  icon: IconName;
  /** What is counted for it. */
  measure: string;
  score: (count: number) => string;
  /** Who holds it, given the lowest score that can. It has no full stop. */
  rule: (least: number) => string;
}

interface ModuleText {
  /** Only for a module that the host can switch on. */
  option?: { name: string; hint: string };
  awards?: Partial<Record<Award, AwardText>>;
}

const MODULES: Partial<Record<Module, ModuleText>> = {
  base: {
    awards: {
      longest_trail: {
        name: 'Longest Trail',
        icon: 'trail',
        measure: 'Trail length',
        score: (count) => `Trail length ${count}`,
        rule: (least) => `The longest, from ${least}, is the Longest Trail`,
      },
    },
  },
  development_cards: {
    awards: {
      largest_army: {
        name: 'Largest Army',
        icon: 'knight',
        measure: 'Knights played',
        score: (count) => counted(count, 'Knight'),
        rule: (least) => `The most, from ${least}, hold the Largest Army`,
      },
    },
  },
  busiest_harbors: {
    option: { name: 'Busiest Harbors', hint: 'An award for building the most on harbors.' },
    awards: {
      busiest_harbors: {
        name: 'Busiest Harbors',
        icon: 'anchor',
        measure: 'Harbor score',
        score: (count) => `Harbor score ${count}`,
        rule: (least) =>
          `On a harbor, a Camp counts 1 and a Stronghold 2. The most, from ${least}, hold the Busiest Harbors`,
      },
    },
  },
};

export const OPTIONAL_MODULES = Object.entries(MODULES).flatMap(([module, { option }]) =>
  option ? [{ module: module as Module, ...option }] : [],
);

export const PLAYABLE_MODULES = OPTIONAL_MODULES.map(({ module }) => module);

export const moduleName = (module: Module) => MODULES[module]?.option?.name ?? titleCase(module);

/** A spectator or a replay may meet an award that is newer than this client. */
export function awardText(award: Award): AwardText {
  const known = Object.values(MODULES).find(({ awards }) => awards?.[award])?.awards?.[award];
  if (known) return known;
  const name = titleCase(award);
  return {
    name,
    icon: 'trophy',
    measure: `${name} score`,
    score: (count) => `${name} score ${count}`,
    rule: (least) => `The highest, from ${least}, holds the ${name}`,
  };
}
