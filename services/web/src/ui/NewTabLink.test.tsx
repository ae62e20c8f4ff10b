// @vitest-environment happy-dom

import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { NewTabLink } from './NewTabLink';
import { renderInEnglish } from './testing/render';

test('a new tab is announced, and keeps the visit’s switches', () => {
  history.replaceState(null, '', '/r/K7M2QX?lang=de&hands=1');
  renderInEnglish(<NewTabLink href="/learn#sea">Learn</NewTabLink>);
  const link = screen.getByRole('link', { name: 'Learn (opens in a new tab)' });
  expect(link.getAttribute('href')).toBe('/learn?lang=de#sea');
  expect(link.getAttribute('target')).toBe('_blank');
});
