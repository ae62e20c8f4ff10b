import type { Colour, Track } from '@/api/protocol';

export const INK = '#26292b';
export const CREAM = '#fff7e0';
export const GOLD = '#f4c152';

export interface PlayerPaint {
  fill: string;
  shade: string;
  /** Readable on `fill`. */
  contrast: string;
  /** A shape about 12 units wide around the origin, so that colour is never the only clue. */
  mark: string;
  /** For a fill so dark that lines of ink would be lost on it, and it on dark ground. */
  line?: string;
}

export const PLAYER_PAINTS: Record<Colour, PlayerPaint> = {
  red: {
    fill: '#dc3a34',
    shade: '#a82421',
    contrast: '#fff',
    mark: 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z',
  },
  blue: { fill: '#2c6fdd', shade: '#1c4ca3', contrast: '#fff', mark: 'M0-6.5 6 0 0 6.5-6 0Z' },
  orange: { fill: '#ff9420', shade: '#d56d08', contrast: INK, mark: 'M0-6 6 4.5H-6Z' },
  white: { fill: '#fbfaf5', shade: '#cfcdc4', contrast: INK, mark: 'M-4.5-4.5h9v9h-9Z' },
  green: {
    fill: '#17954e',
    shade: '#0d6835',
    contrast: '#fff',
    mark: 'M-2-6h4v4h4v4H2v4h-4V2h-4v-4h4Z',
  },
  purple: {
    fill: '#9150d2',
    shade: '#66329d',
    contrast: '#fff',
    mark: 'M0-6.5 1.9-2.3 6.5-1.8 3.1 1.3 4 5.8 0 3.5-4 5.8-3.1 1.3-6.5-1.8-1.9-2.3Z',
  },
  // Light, and nearer to violet than to red: so it stays apart without red, green or blue sight.
  pink: {
    fill: '#ff9be6',
    shade: '#dd6cc2',
    contrast: INK,
    mark: 'M0 6.5-5.6 0A3.6 3.6 0 0 1 0-4.2 3.6 3.6 0 0 1 5.6 0Z',
  },
  black: {
    fill: '#25272e',
    shade: '#565b69',
    contrast: '#fff',
    mark: 'M3.5-5.6A6.2 6.2 0 1 0 3.5 5.6 6.4 6.4 0 0 1 3.5-5.6Z',
    line: CREAM,
  },
};

const NEUTRAL_PAINT: PlayerPaint = {
  fill: '#8d918f',
  shade: '#6c706e',
  contrast: INK,
  mark: 'M-5-1.5h10v3H-5Z',
};

export const paintOf = (colour: Colour | null | undefined) =>
  colour ? PLAYER_PAINTS[colour] : NEUTRAL_PAINT;

/** Dark enough to carry cream text. Each is also the ground of the track's Good. */
export const TRACK_COLOURS: Record<Track, string> = {
  lore: '#3a46b4',
  barter: '#b02a6c',
  arms: '#5c3a10',
};
