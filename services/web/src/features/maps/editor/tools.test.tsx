// @vitest-environment happy-dom

import { QueryClientProvider } from '@tanstack/react-query';
import { cleanup, fireEvent, screen, within } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import type { Limits, MapFile } from '@/api/protocol';
import { queryClient } from '@/api/requests/queryClient';
import { mapDrafts } from '@/api/storage/drafts';
import { renderInEnglish } from '@/ui/testing/render';
import { Palette } from './Palette';
import { Terms } from './Terms';
import { useMapDraft } from './useMapDraft';
import { useToolbox } from './useToolbox';

const OLD_LIMITS = { seats: { least: 2, most: 6 }, points_to_win: { least: 3, most: 20 } };
const LIMITS = {
  ...OLD_LIMITS,
  seats: { least: 2, most: 8 },
  island_points: { least: 0, most: 4 },
};

const ISLES: MapFile = {
  hexes: [
    { q: 0, r: 0 },
    { q: 1, r: 0, terrain: 'sea' },
    { q: 2, r: 0, region: 'east' },
  ],
};

function Tools() {
  const draft = useMapDraft(null, undefined);
  const toolbox = useToolbox(draft.file);
  return (
    <>
      <Palette draft={draft} toolbox={toolbox} />
      <Terms draft={draft} isExpanded={toolbox.isExpanded} />
    </>
  );
}

function open(file?: MapFile, limits: Partial<Limits> = LIMITS) {
  if (file) mapDrafts.keep({ id: 'draft', owner: null, published: null, content: file });
  queryClient.setQueryData(['/limits'], limits);
  for (const map of ['classic', 'shores4'])
    queryClient.setQueryData(['/ruleset', map, undefined], { points_to_win: 10 });
  renderInEnglish(
    <QueryClientProvider client={queryClient}>
      <Tools />
    </QueryClientProvider>,
  );
}

const press = (name: string, role = 'button') => fireEvent.click(screen.getByRole(role, { name }));
const openTab = (name: string) => fireEvent.mouseDown(screen.getByRole('tab', { name }));
const tabs = () => screen.getAllByRole('tab').map((tab) => tab.textContent);
const kept = () => mapDrafts.find(null, null)?.content;
const tally = (name: string) => screen.getAllByRole('status', { name })[0]?.textContent;

afterEach(() => {
  cleanup();
  queryClient.clear();
  localStorage.clear();
});

test('the further tools are away until they are asked for', () => {
  open();
  expect(tabs()).toEqual(['Terrain', 'Numbers', 'Harbors', 'Figures']);
  expect(screen.queryByText('Island points')).toBeNull();
  press('More tools', 'switch');
  expect(tabs()).toEqual(expect.arrayContaining(['Regions', 'Mist', 'Home']));
  press('8');
  expect(kept()?.seats).toBe(8);
  openTab('Mist');
  press('More tools', 'switch');
  expect(screen.getByRole('tab', { selected: true }).textContent).toBe('Terrain');
});

test('a server of release 0.1.0 is offered regions, and nothing that it would refuse', () => {
  open(ISLES, OLD_LIMITS);
  expect(tabs().slice(4)).toEqual(['Regions']);
  expect(screen.queryByText(/Barren|Island points|Archipelago/)).toBeNull();
});

test('a pool is counted as it changes, undone, and put back to the usual mix', () => {
  open(ISLES);
  openTab('Regions');
  press('East');
  press('Edit the pools');
  press('Raise: Gold');
  expect(tally('Terrain')).toBe('Terrain 2 of 1 1 too many');
  press('Lower: Wood');
  expect(kept()?.regions).toEqual({ east: { terrain: { gold: 1 } } });
  press('Done');
  press('Usual mix');
  expect(kept()?.regions).toBeUndefined();
  fireEvent.keyDown(window, { key: 'z', ctrlKey: true });
  expect(tally('Terrain')).toBe('Terrain 1 of 1 your own mix');
});

test('a region takes any name but that of another', () => {
  open(ISLES);
  openTab('Regions');
  press('East');
  const rename = (value: string) => {
    const field = screen.getByRole('textbox', { name: 'Name of the region' });
    fireEvent.change(field, { target: { value } });
    fireEvent.keyDown(field, { key: 'Enter' });
  };
  rename('MAIN');
  expect(screen.getByRole('alert').textContent).toContain('already a region');
  rename('<b>Far</b>');
  expect(kept()?.hexes[2]?.region).toBe('<b>far</b>');
  expect(screen.getByRole('button', { pressed: true, name: '<b>far</b>' })).toBeDefined();
});

test('island points and Archipelago’s rule go into the file, and the rule shuts out mist', () => {
  open(ISLES);
  fireEvent.click(within(screen.getByRole('group', { name: 'Island points' })).getByText('0'));
  press('Archipelago’s rule', 'switch');
  expect(kept()).toMatchObject({ island_points: 0, scenario: { name: 'archipelago' } });
  openTab('Mist');
  expect(screen.getByRole<HTMLButtonElement>('button', { name: 'Mist' }).disabled).toBe(true);
});
