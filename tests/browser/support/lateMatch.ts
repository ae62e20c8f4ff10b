import type { Page, WebSocketRoute } from '@playwright/test';

/** Lets a test keep back the queue's word of a match, as a slow or dead connection would. */
export async function allowLateMatch(page: Page) {
  let holding = false;
  let deliversAtPing = false;
  let held: { socket: WebSocketRoute; frame: string } | undefined;
  await page.routeWebSocket('**/api/v1/ws', (socket) => {
    const server = socket.connectToServer();
    server.onMessage((frame) => {
      if (holding && frame.includes('"matched"')) held = { socket, frame: frame.toString() };
      else socket.send(frame);
    });
    server.onClose(() => held?.socket === socket || socket.close());
    socket.onMessage((frame) => {
      if (held?.socket !== socket) server.send(frame);
      else if (deliversAtPing && frame.includes('"ping"')) socket.send(held.frame);
    });
  });
  await page.reload();
  return {
    holdBack() {
      [holding, deliversAtPing, held] = [true, false, undefined];
    },
    isHeld: () => held !== undefined,
    /** As if it had been on its way when the page next checks its socket. */
    deliverAtPing() {
      [holding, deliversAtPing] = [false, true];
    },
    async lose() {
      holding = false;
      await held?.socket.close();
    },
  };
}
