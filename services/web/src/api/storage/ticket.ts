// All tabs of a browser queue with one ticket, so that queueing twice gives one place.
import { readStored, writeStored } from '@/ui/stored';
import { storedSecret } from './storedSecret';

export const currentTicket = () => storedSecret('ticket');

/** Leaves alone a newer ticket, with which another tab may be waiting. */
export function discardTicket(ticket: string) {
  if (readStored('ticket') === ticket) forgetTicket();
}

export function forgetTicket() {
  writeStored('ticket', null);
  writeStored('returnedTicket', null);
}

/** The ticket of a match that was called off, with which its holder waits at the head of the queue. */
export function returnTicket(ticket: string) {
  writeStored('ticket', ticket);
  writeStored('returnedTicket', ticket);
}

export const isReturned = (ticket: string) => readStored('returnedTicket') === ticket;
