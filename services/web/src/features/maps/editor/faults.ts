// What the server has found wrong with the draft: in the editor's words, and where.
import { plural, t } from '@lingui/core/macro';
import type { Corner, Edge, Hex, MapError, MapFile, Refusal } from '@/api/protocol';
import { cornerPoint, edgeMiddle, hexCentre, type Axial } from '@/game/board/geometry';
import { refusalText } from '@/game/refusals/refusalText';
import { takesMist } from './edits';
import { homeOf, mistOf } from './ground';
import { hexesOf, type PoolOwner } from './pools';
import { regionTitle } from './regions';

export interface Places {
  hexes?: Axial[];
  edges?: Edge[];
  corners?: Corner[];
}

export interface Fault extends Places {
  text: string;
  /** Whose tools can mend it. */
  mendedAt?: PoolOwner | 'home';
}

export const pointsOf = ({ hexes = [], edges = [], corners = [] }: Places) => [
  ...hexes.map(hexCentre),
  ...edges.map(edgeMiddle),
  ...corners.map(cornerPoint),
];

const asAxial = ([q, r]: Hex): Axial => ({ q, r });

type PoolError = Extract<MapError, { place: string }>;

function poolText(error: PoolError, name: string, isTerrain: boolean): string | undefined {
  if (error.reason === 'no_room_for_deserts')
    return t`The region “${name}” has more deserts in its pool than open hexes with no number.`;
  if (error.reason === 'not_in_pool')
    return isTerrain
      ? t`The region “${name}” has terrain painted on it that its pool does not hold.`
      : t`The region “${name}” has numbers painted on it that its pool does not hold.`;
  if (error.reason !== 'pool_size') return undefined;
  const { given, wanted } = error;
  return isTerrain
    ? plural(wanted, {
        one: `The region “${name}” has # hex, but its pool has terrain for ${given}.`,
        other: `The region “${name}” has # hexes, but its pool has terrain for ${given}.`,
      })
    : plural(wanted, {
        one: `The region “${name}” needs # token, but its pool has ${given}.`,
        other: `The region “${name}” needs # tokens, but its pool has ${given}.`,
      });
}

/** The server names a pool as the file spells it, which the author may never have seen. */
function poolFault(error: PoolError, file: MapFile): Partial<Fault> {
  const [, region, part] = /^"regions\.(.*)\.(terrain|numbers)"$/s.exec(error.place) ?? [];
  if (region === undefined) return {};
  return {
    text: poolText(error, regionTitle(region), part === 'terrain'),
    hexes: hexesOf(file, { region }),
    mendedAt: { region },
  };
}

function located(error: MapError, file: MapFile): Partial<Fault> {
  const { scenario } = file;
  if ('place' in error) return poolFault(error, file);
  if ('hex' in error) return { hexes: [asAxial(error.hex)] };
  if ('edge' in error) return { edges: [error.edge] };
  if ('corner' in error) return { corners: [error.corner] };
  switch (error.reason) {
    case 'too_few_sites':
    case 'barren':
    case 'no_room_for_harbor':
      return { hexes: homeOf(file), mendedAt: file.home && 'home' };
    case 'mist_pool':
      return {
        text: takesMist(file) ? undefined : t`A map cannot have both mist and another scenario.`,
        hexes: mistOf(file),
        mendedAt: 'mist',
      };
    case 'too_few_villages':
      return scenario?.name === 'weavers' ? { corners: scenario.villages.map(({ at }) => at) } : {};
    case 'bad_lane':
      return scenario?.name === 'sea_forts'
        ? { edges: scenario.lanes[error.number - 1]?.edges }
        : {};
    case 'bad_fleet':
      return scenario?.name === 'sea_forts' ? { hexes: scenario.fleet.map(asAxial) } : {};
    default:
      return {};
  }
}

export function faultOf(refusal: Refusal, file: MapFile): Fault {
  const { code, values } = refusal;
  const fault = code === 'bad_map' && values ? located(values as MapError, file) : {};
  return { ...fault, text: fault.text ?? refusalText(refusal) };
}
