import { t } from '@lingui/core/macro';
import type { Refusal } from '@/api/protocol';

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** A refusal of the page's own, which is in the reader's language already. */
export const ownRefusal = (code: string, message: string, retryable = false) =>
  new Refused({ code, message, retryable });

/** A failed request is always `Refused`, so anything else is a fault of the page's own. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  console.error(error);
  const cause = String(error);
  return ownRefusal(
    'script_error',
    t`This page ran into an error of its own, so reload it. (${cause})`,
  ).refusal;
}

export function throwAsRefused(error: unknown): never {
  throw new Refused(refusalOf(error));
}

export const isRefusal = (error: unknown, code: string) =>
  error instanceof Refused && error.refusal.code === code;
