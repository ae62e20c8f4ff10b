import { readFile } from 'node:fs/promises';
import type { Person } from './Person';

const STEPS = [-2, -1, 0, 1, 2];

/** A hexagon of 19 hexes, all left open but for the gold in its middle. */
const hexes = STEPS.flatMap((q) => STEPS.map((r) => ({ q, r })))
  .filter(({ q, r }) => Math.abs(q + r) <= 2)
  .map((hex) => (hex.q === 0 && hex.r === 0 ? { ...hex, terrain: 'GOLD', number: 10 } : hex));

export const GILDED = { name: '<i>Gilded</i> isle', seats: 3, hexes };

export const WITH_A_SEVEN = {
  hexes: hexes.map((hex) => (hex.q === 1 && hex.r === -2 ? { ...hex, number: 7 } : hex)),
};

/** In the open map picker, loads a map as a Windows editor would save it. */
export async function loadMapFile(person: Person, map: object) {
  const text = `\uFEFF${JSON.stringify(map, null, 1).replaceAll('\n', '\r\n')}`;
  const choosing = person.page.waitForEvent('filechooser');
  await person.button('Load a map file').click();
  const file = { name: 'isle.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await (await choosing).setFiles(file);
}

/** What the page's "Download" gives. */
export async function downloadMap(person: Person) {
  const saving = person.page.waitForEvent('download');
  await person.button('Download').click();
  return JSON.parse(await readFile(await (await saving).path(), 'utf8')) as { hexes: object[] };
}
