// The tournaments that this browser has entered as a guest. The server knows those of an account.
import { readStoredList, useStoredList, writeStored } from '@/ui/stored';

const ENTRIES_MAX = 20;

export interface Entry {
  tournament: number;
  /** The token of the entry, and of the guest's place at each table. */
  ticket: string;
  /** Null once the tournament is over, when the ticket only finds the guest in its standings. */
  startsAt: number | null;
}

const stored = () => readStoredList<Entry>('entries');
const without = (tournament: number) => stored().filter((each) => each.tournament !== tournament);
const save = (entries: Entry[]) =>
  writeStored('entries', entries.length > 0 ? JSON.stringify(entries.slice(0, ENTRIES_MAX)) : null);

export const ticketFor = (tournament: number) =>
  stored().find((each) => each.tournament === tournament)?.ticket;

export const keepEntry = (entry: Entry) => save([entry, ...without(entry.tournament)]);

export const forgetEntry = (tournament: number) => save(without(tournament));

export const useEntries = () => useStoredList<Entry>('entries');
