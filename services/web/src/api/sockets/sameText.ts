const normalized = (text: string) => text.normalize('NFKD').replace(/[\p{M}\p{C}\p{Z}]/gu, '');

/** Whether a text that came back is one that was sent. The server tidies spaces, accents and controls. */
export const isSameText = (sent: string, received: string) =>
  normalized(sent) === normalized(received);
