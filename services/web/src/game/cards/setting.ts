import type { Layout, Scenario } from '@/api/protocol';
import { hasSea } from '@/game/board/tiles';

/** What of a match changes the words of its cards and prompts. */
export interface Setting {
  atSea?: boolean;
  scenario?: Scenario['name'];
}

export const settingOf = (board: Layout): Setting => ({
  atSea: hasSea(board),
  scenario: board.scenario?.name,
});

export const hasWarden = ({ scenario }: Setting) => scenario !== 'sea_forts';

export const hasPirate = (setting: Setting) =>
  Boolean(setting.atSea) && hasWarden(setting) && setting.scenario !== 'great_works';

export const shipsMove = ({ atSea, scenario }: Setting) =>
  Boolean(atSea) && scenario !== 'sea_forts';
