import type { Lab } from '../lab/Lab.js';
import { Clients } from '../systems/Clients.js';
import { SYSTEMS } from '../systems/index.js';
import type { SystemName, Templates } from '../systems/system.js';
import type { Figure } from '../report/figures.js';

/** More at once would overflow a listener's backlog. */
export const ARRIVALS_AT_ONCE = 32;

export interface Trial {
  lab: Lab;
  name: SystemName;
  /** Rooms, watchers or games. */
  size: number;
  warmUpSeconds: number;
  seconds: number;
  /** Under 1 in a small comparison, which also plays less before it measures. */
  scale: number;
  /** Hexmoot's run fills these in, and the peers' runs use them. */
  templates: Templates;
}

/** A figure is one number, or one for each process, to be added up. */
export type Figures = Partial<Record<Figure, number | Record<string, number>>>;

export async function startSystem({ lab, name, templates }: Trial) {
  const system = SYSTEMS[name];
  const running = await system.start(lab, templates);
  const clients = new Clients(running.url, lab.fail);
  lab.onClose(() => clients.drop());
  return { system, running, clients };
}

export type Started = Awaited<ReturnType<typeof startSystem>>;
