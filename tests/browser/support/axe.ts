import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const FAILING_IMPACTS = ['serious', 'critical'];

/** Fails on whatever axe finds serious or critical in the page as it is now, in either theme. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ['violations'] })
      // The pages have no frames, which spares axe a second page to gather their results in.
      .setLegacyMode()
      .analyze();
    const found = violations
      .filter(({ impact }) => FAILING_IMPACTS.includes(impact ?? ''))
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    expect(found, `axe on ${page.url()} in the ${colorScheme} theme`).toEqual([]);
  }
}
