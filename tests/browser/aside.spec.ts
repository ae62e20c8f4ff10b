import { register, signIn } from './support/accounts';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { firstAsked } from './support/play';
import { startWithBot } from './support/position';

test('two guests put their match aside, and take it up after a restart', async ({
  visitor,
  server,
}) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo')];
  await startWithBot(ada, bo);
  const { person: awaited, prompt } = await firstAsked([ada, bo]);

  await ada.button('Leave').click();
  await expectAccessible(ada.page);
  await ada.button('Ask to put it aside').click();
  await bo.button('Agree', bo.panel('Ada asks to put the match aside')).click();
  for (const person of [ada, bo])
    await expect(person.panel('Your matches')).toContainText(/Put aside.*Kept until/);

  await server.kill();
  await server.start();
  await ada.button(/^Return: /, ada.panel('Your matches')).click();
  const takenUp = ada.panel('The match is still paused');
  await expect(takenUp).toContainText('Still away: Bo.');
  await bo.button(/^Return: /, bo.panel('Your matches')).click();
  await expect(awaited.prompt).toHaveText(prompt);
  await expect(takenUp).toBeHidden();
});

test('an account finds its match on another device, and can give it up there', async ({
  visitor,
}) => {
  const [desk, laptop] = [await visitor(), await visitor()];
  await register(desk, 'Ada');
  await desk.button('Play against bots').click();
  await expect(desk.prompt).toContainText('Place your first Camp');
  await desk.button('Leave').click();
  await desk.button('Put it aside').click();
  await expect(desk.panel('Your matches')).toContainText('Put aside');

  await signIn(laptop, 'Ada');
  await laptop.button('Forfeit: Against bots').click();
  await laptop.button('Forfeit and leave').click();
  await expect(laptop.page.getByRole('dialog')).toBeHidden();
  await expect(laptop.panel('Your matches')).toBeHidden();
});
