// @vitest-environment happy-dom

import { cleanup, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test } from 'vitest';
import { renderInEnglish } from '@/ui/testing/render';
import { ShareButton } from './ShareButton';

afterEach(cleanup);

async function shareAndCopy(path: string) {
  const user = userEvent.setup();
  renderInEnglish(
    <ShareButton path={path} title="Share the map" footer={<p>After</p>}>
      <p>Before</p>
    </ShareButton>,
  );
  await user.click(screen.getByRole('button', { name: 'Share' }));
  await user.click(screen.getByRole('button', { name: 'Copy link' }));
  await screen.findByRole('button', { name: 'Link copied' });
  return {
    copied: await navigator.clipboard.readText(),
    shown: screen.getByRole('dialog', { name: 'Share the map' }).textContent,
    hasCode: screen.queryByRole('img', { name: 'QR code of the link' }) !== null,
  };
}

test('the link is there to scan, to read out and to copy', async () => {
  expect(await shareAndCopy('/maps/7')).toEqual({
    copied: `${location.origin}/maps/7`,
    shown: `Share the mapBefore${location.host}/maps/7Link copiedAfter`,
    hasCode: true,
  });
});

test('a link that holds a whole map can only be copied', async () => {
  const path = `/planner#file=${'x'.repeat(5_000)}`;
  expect(await shareAndCopy(path)).toEqual({
    copied: location.origin + path,
    shown: 'Share the mapBeforeLink copiedAfter',
    hasCode: false,
  });
});
