// A tile of each terrain. The middle is left to the number and the rim to the pieces, and what is
// tall stands at the back, where it hides least.
import type { Terrain } from '@/api/protocol';
import { SEA_LEVEL } from './coast';
import * as props from './props';
import {
  drum,
  facetsOf,
  merged,
  mottled,
  roof,
  seeded,
  times,
  triangles,
  TURN,
  type Random,
  type Shape,
} from './shapes';

type Land = Exclude<Terrain, 'sea' | 'mist'>;

export const TILE_HEIGHT = 5;
export const TILE_RADIUS = 88;

const GRANITE: props.Rock = ['#77859a', '#8f9db0', '#ffffff'];
const BASALT: props.Rock = ['#4c3b50', '#7b6278', '#ffc928'];

const at = (shape: Shape, x: number, z: number, size = 1, turn = 0) =>
  shape.scale(size, size, size).rotateY(turn).translate(x, 0, z);

/** Places around the middle. `back` goes from 0 at the front to 1 at the back. */
function around(count: number, radius: number, random: Random) {
  return times(count, (index) => {
    const angle = ((index + 0.3 + random() * 0.4) * TURN) / count;
    const away = radius + (random() - 0.5) * 8;
    return {
      x: away * Math.sin(angle),
      z: away * Math.cos(angle),
      back: (1 - Math.cos(angle)) / 2,
    };
  });
}

function forest(random: Random) {
  const tree = () =>
    random() < 0.2 ? props.leafyTree() : props.pine(random() < 0.5 ? '#2f8a4e' : '#23703f');
  const outer = around(12, 59, random).map(({ x, z }) => at(tree(), x, z, 0.72 + random() * 0.2));
  const inner = around(8, 40, random)
    .filter(({ back }) => back > 0.25)
    .map(({ x, z, back }) => at(tree(), x, z, 0.75 + back * 0.5));
  return [...outer, ...inner];
}

const pasture = (random: Random) => [
  at(props.hillock(34, 11, '#b4da78', random), -24, -38),
  at(props.hillock(26, 8, '#b4da78', random), 36, 36),
  at(props.fence(), 28, -56, 1, -TURN / 12),
  at(props.leafyTree(), -54, -22, 0.95),
  at(props.sheep(), -14, -46, 1.05, random() - 0.5).translate(0, 7, 0),
  at(props.sheep(), 52, -8, 1.05, TURN / 2 + random()),
  at(props.sheep(), -48, 26, 1, -random()),
  at(props.sheep(), 14, 58, 0.75, TURN / 2 + random() - 0.5),
  ...around(9, 62, random).map(({ x, z }) => at(props.tuft('#6da23f'), x, z)),
];

function fields(random: Random) {
  const rows = times(8, (row) => {
    const z = (row - 3.5) * 17;
    const length = 2 * Math.min(68, (TILE_RADIUS - 10 - Math.abs(z)) * Math.sqrt(3));
    const furrow = roof(15, 5, length, row % 2 ? '#e9b63c' : '#f4cd58').rotateY(TURN / 4);
    const count = Math.floor(length / 11);
    const ears = times(count, (index) => (index - (count - 1) / 2) * 11)
      .filter((x) => Math.hypot(x, z) > 36)
      .map((x) => at(props.ear(), x, z, 0.8 + random() * 0.35, random() * TURN));
    return [furrow.translate(0, 0, z), ...ears];
  });
  const side = random() < 0.5 ? -1 : 1;
  return [
    ...rows.flat(),
    at(props.windmill(), 26 * side, -42, 1.05, -0.3 * side),
    at(props.barn(), -36 * side, -38, 0.9, 0.6 * side),
  ];
}

const clayPits = (random: Random) => [
  at(props.mesa(33, 36, random), -14, -40),
  at(props.mesa(23, 22, random), -48, -14),
  at(props.mesa(15, 11, random), 50, 24),
  at(props.kiln(), 40, -28, 1, -0.3),
  at(props.bricks(), -46, 32, 1, random()),
  at(props.bricks(), 4, 60, 1, random() - 0.5),
];

const range = (rock: props.Rock, random: Random) => [
  at(props.peak(36, 66, rock, random), 0, -36),
  at(props.peak(29, 44 + random() * 10, rock, random), -41, -19),
  at(props.peak(29, 44 + random() * 10, rock, random), 41, -19),
];

const mountains = (random: Random) => [
  ...range(GRANITE, random),
  at(props.peak(19, 21, ['#77859a', '#8f9db0', '#ccd5df'], random), -50, 22),
  ...around(9, 58, random)
    .filter(({ back }) => back < 0.45)
    .map(({ x, z }) => at(props.boulder('#c3cdd9'), x, z, 0.6 + random() * 0.6, random() * TURN)),
];

const goldSeam = (random: Random) => [
  ...range(BASALT, random).map((peak) => peak.scale(1, 0.8, 1)),
  ...around(8, 55, random)
    .filter(({ back }) => back < 0.5)
    .map(({ x, z, back }) => at(props.crystals(), x, z, 0.75 + back * 1.3, random() - 0.5)),
];

const desert = (random: Random) => [
  at(props.hillock(38, 17, '#ecd6a2', random), -14, -32),
  at(props.hillock(30, 12, '#e4ca90', random), 36, -6),
  at(props.hillock(28, 9, '#ecd6a2', random), -8, 42),
  at(props.cactus(), 30, -44, 1.1, 0.3),
  at(props.cactus(), 42, 34, 0.85, -0.4),
  at(props.boulder('#b99a66'), -52, 22, 0.8),
];

const barren = (random: Random) => [
  at(props.deadTree(), 44, -30, 1, random()),
  ...around(7, 56, random).map(({ x, z }) =>
    at(props.boulder('#9c937e'), x, z, 0.6 + random() * 0.8, random() * TURN),
  ),
];

interface Scene {
  ground: string;
  side: string;
  scenery: (random: Random) => Shape[];
}

const SCENES: Record<Land, Scene> = {
  wood: { ground: '#4d9d5c', side: '#37743f', scenery: forest },
  clay: { ground: '#dc8853', side: '#ad5f34', scenery: clayPits },
  wool: { ground: '#a0cf62', side: '#74a442', scenery: pasture },
  grain: { ground: '#e6b240', side: '#bb8823', scenery: fields },
  stone: { ground: '#a3b0bf', side: '#77859a', scenery: mountains },
  gold: { ground: '#5d485e', side: '#3e3044', scenery: goldSeam },
  desert: { ground: '#d9bf88', side: '#b3945c', scenery: desert },
  barren: { ground: '#857c69', side: '#5f584a', scenery: barren },
};

/** A bank of cloud on the water. It is low at the rim, where Ships sail. */
function mist(random: Random): Shape {
  const puff = (radius: number, colour: string, x: number, z: number) =>
    at(props.puff(radius, colour), x, z, 1, random() * TURN);
  return merged(
    drum(TILE_RADIUS + 6, TILE_RADIUS, 5, '#c3d3de').translate(0, SEA_LEVEL, 0),
    ...around(9, 56, random).map(({ x, z }) => puff(20 + random() * 6, '#e4edf3', x, z)),
    ...around(4, 22, random).map(({ x, z }) => puff(28 + random() * 8, '#ffffff', x, z)),
  );
}

export function tile(land: Land | 'mist', variant: number): Shape {
  const random = seeded(variant + 1);
  if (land === 'mist') return mist(random);
  const { ground, side, scenery } = SCENES[land];
  const top = mottled(triangles(facetsOf(TILE_RADIUS).flat(), ground), 0.16, random);
  return merged(
    drum(TILE_RADIUS + 3, TILE_RADIUS, TILE_HEIGHT - 0.5, side),
    merged(top, ...scenery(random)).translate(0, TILE_HEIGHT, 0),
  );
}
