// Map files made from a board that the server has dealt.
import { t } from '@lingui/core/macro';
import type { MapFile, MapHex, MapInfo, Scenario, Setup, Tile } from '@/api/protocol';
import { hexKey } from '@/game/board/geometry';
import { AUTO_SEATS_MAX } from './format';
import { indexOf, isBuildable } from './ground';
import { asRegion } from './regions';

/** A deal has only the lanes of its own seats. */
function withEveryLane(dealt: Scenario | undefined, whole: Scenario | undefined) {
  if (dealt?.name !== 'sea_forts' || whole?.name !== 'sea_forts') return dealt;
  const spare = whole.lanes.filter(({ camp }) => !dealt.lanes.some((lane) => lane.camp === camp));
  return { ...dealt, lanes: [...dealt.lanes, ...spare] };
}

/** Fixes all that was dealt, and keeps the rest of the file. */
export function asDealt(file: MapFile, setup: Setup): MapFile {
  const index = indexOf(file);
  return {
    ...file,
    hexes: setup.hexes.map((tile) => ({
      ...index.get(hexKey(tile)),
      ...tile,
      number: tile.number ?? undefined,
    })),
    harbors: setup.harbors,
    warden: setup.warden ?? undefined,
    pirate: setup.pirate ?? undefined,
    scenario: withEveryLane(setup.scenario, file.scenario),
  };
}

/** A board's shape, gold, harbor places and scenario, with the rest left open. */
export function shapeOf(setup: Setup, map: MapInfo): MapFile {
  const { hexes, harbors, pirate, home, island_points, scenario, seats } = setup;
  const isHome = (tile: Tile) => !home || home.some((hex) => hex.join() === hexKey(tile));
  const opened = (tile: Tile): MapHex => {
    const { q, r, terrain } = tile;
    if (!isBuildable(tile)) return { q, r, terrain };
    // A scenario's deserts are part of its shape.
    const stays = terrain === 'gold' || (terrain === 'desert' && scenario);
    return {
      q,
      r,
      ...(stays && { terrain }),
      ...(!isHome(tile) && { region: asRegion(t`Abroad`) }),
    };
  };
  return {
    ...(map.seats > AUTO_SEATS_MAX && { seats: map.seats }),
    ...(scenario && { seats, points_to_win: map.points_to_win }),
    hexes: hexes.map(opened),
    harbors: harbors.map(({ edge }) => ({ edge })),
    pirate: pirate ?? undefined,
    home,
    island_points,
    scenario,
  };
}
