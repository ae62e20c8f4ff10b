import { expect, PHONE, test } from './support/fixtures';
import { build, firstAsked, MAIN_PROMPT, answerPrompt } from './support/play';

test('Busiest Harbors is switched on, won, and counted at the end and in the replay', async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor('Ada'), await visitor('Bo', PHONE)];
  const supplies = [0, 0, 0, 2, 3];
  const options = { seats: 2, dice: 'no_sevens', starting_supplies: [supplies, supplies] };
  const code = await ada.openRoom({ public: true, options });
  await ada.openTab('Rules');
  await ada.toggle('Busiest Harbors');
  await expect(ada.panel('Options')).toContainText('target is 10, or 11 with Busiest Harbors.');
  await expect(bo.page.getByText('11 points · Busiest Harbors')).toBeVisible();
  await bo.join(code);
  await expect(bo.page.getByRole('list', { name: 'House rules' })).toContainText('Busiest Harbors');

  await ada.button('Lower: Points to win').click();
  await expect(bo.panel('Preview')).toContainText('10 points');
  await ada.button('Use the usual target').click();
  await expect(bo.panel('Preview')).toContainText('11 points');
  await ada.start(bo);

  // Ada puts both her Camps on harbors, and Bo spends nothing.
  for (;;) {
    const { person, prompt } = await firstAsked([ada, bo]);
    if (person === ada && prompt === MAIN_PROMPT) break;
    if (person === ada && prompt.startsWith('Place your')) await build(ada, /harbor/i);
    else if (prompt === MAIN_PROMPT) await bo.play(bo.button('End turn'));
    else await answerPrompt(person, prompt);
  }
  const score = (name: string) => bo.page.getByRole('img', { name, exact: true });
  await expect(score('Harbor score 2').first()).toBeVisible();
  await ada.button(/^Stronghold/).click();
  await build(ada);

  await expect(score('Harbor score 3: Busiest Harbors')).toBeVisible();
  await expect(score('5 points')).toBeVisible();
  await expect(ada.panel('Log')).toContainText('Ada now holds the Busiest Harbors');
  await expect(bo.page.getByRole('log', { name: 'Events' })).toContainText(
    'Ada now holds the Busiest Harbors.',
  );
  await bo.button('Ada').click();
  await expect(bo.page.getByRole('dialog')).toContainText('3, and holds the Busiest Harbors');

  await ada.button('Legend').click();
  await expect(ada.page.getByRole('dialog')).toContainText('holds the Busiest Harbors: 2 points.');
  await ada.page.keyboard.press('Escape');
  await bo.page.keyboard.press('Escape');
  await bo.page.setViewportSize({ width: 1366, height: 768 });
  await bo.forfeit();
  await expect(
    ada.page.getByRole('list', { name: 'Points from' }).getByRole('listitem'),
  ).toHaveText(['1 Camp +1', '1 Stronghold +2', 'Busiest Harbors +2']);

  await ada.button('Watch the replay').click();
  await expect(ada.standings).toContainText('Busiest Harbors +2');
  await ada.page.keyboard.press('End');
  await expect(
    ada.page.getByRole('img', { name: 'Harbor score 3: Busiest Harbors' }),
  ).toBeVisible();
  expect([...ada.consoleErrors, ...bo.consoleErrors]).toEqual([]);
});
