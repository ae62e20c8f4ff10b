import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Locator } from '@playwright/test';
import type { ClientFrame } from '../../../services/web/src/api/protocol/generated';
import type { Person } from './Person';

/** Long enough for the first press to be answered, and too long for the browser to count two. */
const SLOW_GAP_MS = 540;

/**
 * Presses twice where the target is. The events carry their own times, so that the page sees the same
 * gap however busy the machine is.
 */
export async function pressTwice(target: Locator, by: 'mouse' | 'touch', gapMs = SLOW_GAP_MS) {
  // This waits until the target takes presses.
  await target.hover();
  const box = (await target.boundingBox())!;
  const device = await target.page().context().newCDPSession(target.page());
  const start = Date.now();
  for (const delayMs of [0, gapMs]) {
    await sleep(Math.max(0, start + delayMs - Date.now()));
    const timestamp = (start + delayMs) / 1000;
    // No hand is quite still.
    const point = { x: box.x + box.width / 2 + (delayMs ? 3 : 0), y: box.y + box.height / 2 };
    if (by === 'mouse') {
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        const click = { type, button: 'left', clickCount: 1, timestamp } as const;
        await device.send('Input.dispatchMouseEvent', { ...click, ...point });
      }
    } else {
      const touch = 'Input.dispatchTouchEvent';
      await device.send(touch, { type: 'touchStart', touchPoints: [point], timestamp });
      await device.send(touch, { type: 'touchEnd', touchPoints: [], timestamp });
    }
  }
  await device.detach();
  await expect(target.page().locator('main[aria-busy=true]')).toHaveCount(0);
}

/** The kinds of the commands and moves that the person's pages send from now on, each once. */
export function recordCommands({ page }: Person): string[] {
  const kinds: string[] = [];
  page.on('websocket', (socket) => {
    let lastSeq = 0;
    socket.on('framesent', ({ payload }) => {
      const frame = JSON.parse(payload.toString()) as ClientFrame;
      if (frame.type !== 'command' || frame.seq === lastSeq) return;
      const { seq, command } = frame;
      lastSeq = seq;
      if (command.type !== 'dev')
        kinds.push((command.type === 'move' ? command.move : command).type);
    });
  });
  return kinds;
}
