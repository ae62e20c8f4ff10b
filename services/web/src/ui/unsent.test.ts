import { expect, test } from 'vitest';
import { sendDraft, setDraft, unsentIn, type Delivery } from './unsent';

test('refused lines come back in their order, ahead of what was typed since', async () => {
  const answers: ((delivery: Delivery) => void)[] = [];
  const sendings = ['One.', 'Two.', 'Three.'].map((text) => {
    setDraft('chat', text);
    return sendDraft('chat', ' ', () => new Promise((answer) => answers.push(answer)));
  });
  setDraft('chat', 'Fo');
  expect(unsentIn('chat').pending.map(({ text }) => text)).toEqual(['One.', 'Two.', 'Three.']);

  answers.forEach((answer, index) => answer({ sent: index === 0 }));
  await Promise.all(sendings);
  expect(unsentIn('chat')).toMatchObject({ draft: 'Two. Three. Fo', pending: [] });
});
