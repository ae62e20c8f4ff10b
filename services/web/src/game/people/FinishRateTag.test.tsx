// @vitest-environment happy-dom

import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { renderWithServer } from '@/api/testing/fakeServer';
import { FinishRateTag } from './FinishRateTag';

test.each([
  [1, 4, '1 of 4 finished', false],
  [3, 5, '60% finished', true],
  [16, 20, '80% finished', false],
])('%i of %i matches read "%s", with a warning: %s', async (finished, of, text, warns) => {
  renderWithServer(<FinishRateTag rate={{ finished, of }} />, {
    'GET /limits': { finish_rate_matches: { least: 5, most: 20 } },
  });
  const tag = await screen.findByText(text);
  expect(tag.querySelector('svg') !== null).toBe(warns);
});
