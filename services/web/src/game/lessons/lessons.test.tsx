// @vitest-environment happy-dom

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { cleanup, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { ComponentProps } from 'react';
import { afterEach, expect, test } from 'vitest';
import type { RoomOptions, Ruleset } from '@/api/protocol';
import { classicRules } from '@/api/sockets/olderServer';
import { SessionContext } from '@/game/room/session';
import { renderInEnglish } from '@/ui/testing/render';
import { FirstLesson } from './FirstLesson';
// Compiled here, so that no test waits for them.
import './LessonCard';
import './LessonDialog';
import { stepsOf } from './lessons';
import { LessonsButton } from './LessonsButton';
import type { Terms } from './steps/step';
import { topicsOf, type Topic } from './topics';
import { useDueLesson } from './useLessons';

const bank = (minutes: number) => ({ start_seconds: minutes * 60, gain_seconds: minutes });
const limits: Terms['limits'] = { turn_ms: [9_000, 0, 0], time_banks: [bank(1), bank(2), bank(4)] };

const rulesWith = (rules: Partial<Ruleset>) =>
  ({ ...classicRules({} as RoomOptions, 17), seats: 4, island_points: 3, ...rules }) as Ruleset;

interface RoomProps {
  turn?: number;
  slim?: boolean;
  watching?: boolean;
}

function DueLesson({ slim }: RoomProps) {
  const topic = useDueLesson();
  return topic && <FirstLesson topic={topic} slim={slim} />;
}

const client = new QueryClient({ defaultOptions: { queries: { enabled: false } } });
client.setQueryData(['/limits'], limits);

/** A match of Archipelago with a hidden bank, which waits for the viewer. */
function Room({ turn = 0, slim, watching }: RoomProps) {
  const ruleset = rulesWith({ modules: ['sea', 'hidden_bank', 'archipelago'] });
  const session = {
    me: watching ? null : { seat: 0 },
    room: { ruleset, settings: { options: {} } },
    match: { turn, seats: [{}, {}], awaited: [0] },
  } as unknown as ComponentProps<typeof SessionContext>['value'];
  return (
    <QueryClientProvider client={client}>
      <SessionContext value={session}>
        <DueLesson slim={slim} />
        <LessonsButton />
      </SessionContext>
    </QueryClientProvider>
  );
}

const press = async (name: string) => userEvent.click(await screen.findByRole('button', { name }));
const due = () => screen.queryByRole('heading', { name: /^New to you/ })?.textContent;

afterEach(() => {
  cleanup();
  localStorage.clear();
});

test('a room calls for a lesson on each thing that is new, and the Duel’s covers its bank', () => {
  expect(topicsOf(['base', 'sea', 'siege'], {})).toEqual([]);
  expect(topicsOf(['teams', 'mist'], { time_bank: true })).toEqual(['mist', 'teams', 'time_bank']);
  expect(topicsOf(['hidden_bank', 'duel'], {})).toEqual(['duel']);
});

test('lessons come one after the other, once, and can be opened again', async () => {
  renderInEnglish(<Room />);
  expect(due()).toBe('New to you: Archipelago');
  for (const name of ['Next', 'Next', 'Got it']) await press(name);
  expect(due()).toBe('New to you: Hidden bank');
  await press('Skip the lesson');

  cleanup();
  renderInEnglish(<Room />);
  expect(due()).toBeUndefined();
  await press('Lessons');
  expect((await screen.findByRole('dialog')).textContent).toContain('Start where you like');
});

test('a slim lesson opens only when asked, and then says that the table waits', async () => {
  renderInEnglish(<Room slim />);
  expect(screen.queryByRole('dialog')).toBeNull();
  await press('Show me');
  expect((await screen.findByRole('alert')).textContent).toBe('The table is waiting for you.');
});

test('a lesson that is ignored for a few rounds makes way for the next', () => {
  const { rerender } = renderInEnglish(<Room slim turn={30} />);
  rerender(<Room slim turn={34} />);
  expect(due()).toBe('New to you: Archipelago');
  rerender(<Room slim turn={35} />);
  expect(due()).toBe('New to you: Hidden bank');
});

test('a spectator is shown none unasked', () => {
  renderInEnglish(<Room watching />);
  expect(due()).toBeUndefined();
});

test.each<[Topic, Partial<Ruleset>, Terms['options'], RegExp]>([
  ['archipelago', {}, undefined, /3 extra points.*first to 17 points/],
  ['mist', { island_points: 0 }, undefined, /no extra points/],
  ['dunes', { teams: { shares_per_turn: 5 } }, undefined, /Your team needs 17 points/],
  ['teams', { teams: { shares_per_turn: 5 } }, undefined, /up to 5 supplies/],
  [
    'duel',
    { rolls_per_cycle: 20, spared_below: 4 },
    undefined,
    /9 seconds.*20 rolls.*than 4 points/,
  ],
  [
    'sea_forts',
    { scenario: { name: 'sea_forts', fort_strength: 6, ships_lost: [2, 4] } },
    undefined,
    /2 Ships, and a defeat 4.*After 6 battles/,
  ],
  ['time_bank', {}, { speed: 'slow' }, /4 min, and gain 4 s/],
  [
    'time_bank',
    {},
    { speed: null, clock: { reserve_seconds: 300, turn_seconds: 15 } },
    /5 min, and gain 15 s/,
  ],
])('the lesson %s has the numbers of its room (%#)', (topic, rules, options, words) => {
  const steps = stepsOf(topic, { rules: rulesWith(rules), limits, options });
  expect(steps.flatMap(({ text }) => text).join(' ')).toMatch(words);
});
