// Whoever reads a tournament: the guest who entered it in this browser, or else the account, or nobody.
import { forgetEntry, ticketFor, useEntries } from '@/api/storage/entries';
import { requestWith } from './request';
import { accessToken, currentAccount, useAccount } from './session';

/** As `accessToken`. A ticket that the server has `refused` has no entry any more. */
export async function readerToken(tournament: number, refused?: string): Promise<string | null> {
  if (refused !== undefined && refused === ticketFor(tournament)) forgetEntry(tournament);
  return ticketFor(tournament) ?? accessToken(refused);
}

export const asReader = (tournament: number) =>
  requestWith((refused) => readerToken(tournament, refused));

/** It tells one reader from another, and outlasts the renewal of a token. */
export const readerOf = (tournament: number) =>
  ticketFor(tournament) ?? currentAccount()?.user.id ?? null;

export function useReader(tournament: number) {
  const entry = useEntries().find((each) => each.tournament === tournament);
  const account = useAccount();
  return entry?.ticket ?? account?.user.id ?? null;
}
