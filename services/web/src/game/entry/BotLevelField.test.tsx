// @vitest-environment happy-dom
import { screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { renderWithServer } from '@/api/testing/fakeServer';
import { BotLevelField } from './BotLevelField';

const show = (limits: object) =>
  renderWithServer(<BotLevelField value="strong" onChange={vi.fn()} />, { 'GET /limits': limits });

const levels = () => screen.getAllByRole('button').map((button) => button.textContent);

test('each level has the rating that the server gives it', async () => {
  show({ bot_ratings: { random: -1, easy: 22, normal: 333, strong: 4444, master: 5555 } });
  await screen.findByRole('group', { name: 'Bots and their ratings' });
  expect(levels()).toEqual(['Random −1', 'Easy 22', 'Normal 333', 'Strong 4444', 'Master 5555']);
});

test('a server of 0.1.0 has no ratings, and no master', async () => {
  show({ name_chars: 24 });
  await waitFor(() => expect(levels()).toEqual(['Random', 'Easy', 'Normal', 'Strong']));
  expect(screen.queryByText(/rating/)).toBeNull();
});
