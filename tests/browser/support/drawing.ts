import { expect, type Locator } from '@playwright/test';
import type { Person } from './Person';

/** Every hex, harbor, Trail and numbered Camp of a drawn board, each with its place. */
export async function drawingOf(board: Locator): Promise<string[]> {
  await board.waitFor();
  return board.evaluate((svg) =>
    [...svg.querySelectorAll('[aria-label], [transform^=translate]')]
      .filter((part) => !part.closest('defs'))
      .map((part) => [part.ariaLabel, part.getAttribute('transform'), part.textContent].join(' ')),
  );
}

export async function plannedBoard({ page }: Person) {
  await expect(page.locator('[aria-busy=false]')).toBeVisible();
  return drawingOf(page.getByRole('img', { name: 'The board', exact: true }));
}
