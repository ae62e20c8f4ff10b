// The presets that this browser keeps. A name is used once. A change returns why it was refused.
import { plural, t } from '@lingui/core/macro';
import { useSyncExternalStore } from 'react';
import { readStored, readStoredList, subscribeAcrossTabs, writeStored } from '@/ui/stored';
import { isPreset, isSmallEnough, type Preset } from './preset';

const KEY = 'presets';
export const PRESETS_MAX = 20;

export const savedPresets = () => readStoredList(KEY).filter(isPreset).slice(0, PRESETS_MAX);

const keep = (presets: Preset[]) => void writeStored(KEY, JSON.stringify(presets));

export function useSavedPresets(): Preset[] {
  useSyncExternalStore(subscribeAcrossTabs, () => readStored(KEY));
  return savedPresets();
}

export const isSaved = (name: string) => savedPresets().some((preset) => preset.name === name);

function problemOf(preset: Preset): string | undefined {
  if (preset.name === '') return t`A preset needs a name.`;
  if (preset.options.map === 'custom')
    return t`A preset cannot hold a map from a file. Publish the map, and choose it from the published ones.`;
  if (!isSmallEnough(preset)) return t`These options are too large for a preset.`;
  return undefined;
}

/** It takes the place of one with the same name. */
export function savePreset(preset: Preset): string | undefined {
  const others = savedPresets().filter(({ name }) => name !== preset.name);
  if (others.length >= PRESETS_MAX)
    return plural(
      { most: PRESETS_MAX },
      { other: 'This browser keeps up to # presets. Delete one first.' },
    );
  return problemOf(preset) ?? keep([preset, ...others]);
}

export function renamePreset(preset: Preset, name: string): string | undefined {
  if (name !== preset.name && isSaved(name)) return t`Another preset has this name.`;
  const renamed = { ...preset, name };
  return (
    problemOf(renamed) ??
    keep(savedPresets().map((each) => (each.name === preset.name ? renamed : each)))
  );
}

export const deletePreset = (preset: Preset) =>
  keep(savedPresets().filter(({ name }) => name !== preset.name));
