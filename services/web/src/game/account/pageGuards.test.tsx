// @vitest-environment happy-dom

import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { keepSiteNews } from '@/api/site/siteNews';
import { site } from '@/api/testing/fakeNetwork';
import { renderWithServer } from '@/api/testing/fakeServer';
import { SignedInOnly } from './pageGuards';

test.each([
  ['open', true],
  ['invitation', false],
  ['closed', false],
] as const)('where signing up is %s, a guest is promised an account: %s', (sign_up, isPromised) => {
  keepSiteNews({ site: site({ sign_up }) });
  renderWithServer(<SignedInOnly title="Sign in first">{() => null}</SignedInOnly>, {});
  expect(screen.getByRole('heading').textContent).toBe('Sign in first');
  expect(screen.queryByText(/needs only a name and a password/) !== null).toBe(isPromised);
});
