// All tabs of a browser queue with one ticket, so that queueing twice gives one place.
import { randomText } from '../connection/randomText';
import { readStored, writeStored } from '../ui/stored';

export function currentTicket(): string {
  const held = readStored('ticket');
  if (held) return held;
  const ticket = randomText();
  writeStored('ticket', ticket);
  return ticket;
}

/** Leaves alone a newer ticket, with which another tab may be waiting. */
export function discardTicket(ticket: string) {
  if (readStored('ticket') === ticket) writeStored('ticket', null);
}
