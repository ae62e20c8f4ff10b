import { register } from './support/accounts';
import { expect, PHONE, test } from './support/fixtures';
import { allowLateMatch } from './support/lateMatch';
import type { Person } from './support/Person';

// A rated room waits twice as long as this.
test.use({ flags: { 'gathering-ms': 4_000 } });

const players = ({ page }: Person) => page.getByRole('list', { name: 'Players' });
const ticketOf = ({ page }: Person) => page.evaluate(() => localStorage.getItem('hexmoot.ticket'));

test('a rated match starts only when all accept, and the others wait on', async ({ visitor }) => {
  const [ada, bo] = [await visitor(undefined, PHONE), await visitor()];
  const late = await allowLateMatch(bo.page);
  await register(ada, 'Ada');
  await register(bo, 'Bo');
  await ada.queue(2, { rated: true });
  await expect(ada.page.getByRole('status')).toHaveText('1 waiting, counting you');
  const ticket = await ticketOf(ada);

  await test.step('one declines, and the other is back in the queue with their ticket', async () => {
    await bo.queue(2, { rated: true });
    await expect(ada.page).toHaveTitle(/^Accept your match \(0:0\d\)/);
    await ada.button('Accept').tap();
    await expect(players(bo)).toContainText('Ada Accepted');
    await expect(players(bo)).toContainText('Bo Deciding');
    await bo.button('Decline').click();
    await expect(ada.page.getByRole('alert')).toContainText('You are at the head of the queue.');
    expect(await ticketOf(ada)).toBe(ticket);
  });

  await test.step('one cancels as the match is made, and leaves its room', async () => {
    late.holdBack();
    await bo.queue(2, { rated: true });
    await expect(ada.button('Accept')).toBeVisible();
    await expect.poll(late.isHeld).toBe(true);
    late.deliverAtPing();
    await bo.button('Cancel').click();
    // Had the room waited out its time, Ada would have missed the match.
    await expect(ada.heading).toHaveText('Finding a match…');
    await expect(bo.button('Play now')).toBeVisible();
  });

  await test.step('one lets the time run out, and the other never hears of the match', async () => {
    late.holdBack();
    await bo.queue(2, { rated: true });
    await expect(ada.page.getByRole('main')).toContainText('You did not accept it in time');
    await late.lose();
    await expect(bo.page.getByRole('main')).toContainText('while this page was out of reach');
  });

  await test.step('both accept, and neither can queue for a second rated match', async () => {
    for (const person of [ada, bo]) await person.button('Queue again').click();
    for (const person of [ada, bo]) await person.button('Accept').click();
    await expect(ada.prompt).toBeVisible();
    await ada.button('Bo').tap();
    await expect(ada.page.getByRole('dialog')).toContainText('Rating: no rated match yet');
    await ada.page.goto('/play');
    await expect(ada.heading).toHaveText('You are in a rated match');
    await expect(ada.button(/^Return/, ada.panel('Your matches'))).toBeVisible();
    await ada.button(/^Return/, ada.panel('Your matches')).tap();
    await expect(ada.prompt).toBeVisible();
  });
});
