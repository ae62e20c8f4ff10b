// @vitest-environment happy-dom

import { beforeEach, expect, test } from 'vitest';
import { USUAL_OPTIONS } from '@/game/options/usual';
import { writeStored } from '@/ui/stored';
import { PRESET_CHARS_MAX, presetOf, type Preset } from './preset';
import { presetPath, readPresetLink } from './presetLink';
import { PRESETS_MAX, renamePreset, savedPresets, savePreset } from './savedPresets';

const FRIDAY: Preset = { name: 'Größer <b>', options: { map: 'mist', modules: ['teams'] } };

const fragmentOf = (preset: unknown) => presetPath(preset as Preset).replace(/^[^#]*/, '');

beforeEach(() => writeStored('presets', null));

test('a preset holds what is unusual, but never the seed', () =>
  expect(
    presetOf('A', { ...USUAL_OPTIONS, seats: 3, board_seed: 'x', clock: undefined }),
  ).toStrictEqual({ name: 'A', options: { seats: 3 } }));

test('a link gives back its preset', () =>
  expect(readPresetLink(fragmentOf(FRIDAY))).toEqual(FRIDAY));

test('a link that is cut anywhere, or changed, is damaged', () => {
  const whole = fragmentOf(FRIDAY);
  const cut = Array.from(whole, (_, length) => whole.slice(0, length));
  const changed = `${whole.slice(0, -9)}_${whole.slice(-8)}`;
  expect(new Set([...cut, changed].map(readPresetLink))).toEqual(new Set(['damaged']));
});

test.each([
  fragmentOf(FRIDAY).replace('#1.', '#2.'),
  fragmentOf({ name: 'A', options: { weather: 'rain' } }),
  fragmentOf({ name: 'A', options: { modules: ['rivers'] } }),
  fragmentOf({ name: 'A', options: { map: 'custom' } }),
  fragmentOf({ name: 'A', options: { seats: 1e9 } }),
  fragmentOf({ name: 'A', options: { own_deck: { name: 'B', cards: 3 } } }),
  fragmentOf({ name: {}, options: {} }),
])('a whole link with what this version does not know is foreign: %#', (fragment) =>
  expect(readPresetLink(fragment)).toBe('foreign'),
);

test('presets are bounded in number, but one can always be replaced', () => {
  for (let each = 0; each < PRESETS_MAX; each++) savePreset({ ...FRIDAY, name: String(each) });
  expect(savePreset(FRIDAY)).toContain('up to 20');
  expect(savePreset({ name: '3', options: {} })).toBeUndefined();
  expect(savedPresets()).toHaveLength(PRESETS_MAX);
});

test('what a preset cannot hold is refused', () => {
  const own_deck = { name: 'x'.repeat(PRESET_CHARS_MAX), standard: [], cards: [] };
  expect(savePreset({ name: 'A', options: { own_deck } } as unknown as Preset)).toContain(
    'too large',
  );
  expect(savePreset({ name: 'A', options: { map: 'custom' } })).toContain('map from a file');
  expect(savedPresets()).toEqual([]);
});

test('a new name must be free', () => {
  savePreset(FRIDAY);
  savePreset({ name: 'B', options: {} });
  expect(renamePreset(FRIDAY, 'B')).toBe('Another preset has this name.');
  expect(renamePreset(FRIDAY, '')).toBe('A preset needs a name.');
});

test('damaged storage loses only what is damaged', () => {
  writeStored('presets', JSON.stringify([null, { name: 'A' }, FRIDAY]));
  expect(savedPresets()).toEqual([FRIDAY]);
});
