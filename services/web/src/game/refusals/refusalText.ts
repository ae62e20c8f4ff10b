import type { Refusal } from '@/api/protocol';
import { MAP_FAULTS } from './maps';
import { ILLEGAL_MOVES } from './moves';
import { REASONS } from './reasons';
import { FAULTS } from './requests';
import { sentenceIn } from './sentences';

type RefusalFields = Pick<Refusal, 'code' | 'message' | 'values'>;

/** In the reader's language. What only a faulty program can cause stays in the server's English. */
export function refusalText(refusal: RefusalFields): string;
export function refusalText(refusal: RefusalFields | null | undefined): string | undefined;
export function refusalText(refusal: RefusalFields | null | undefined) {
  if (!refusal) return undefined;
  const { code, values, message } = refusal;
  if (values && 'reason' in values)
    return (
      sentenceIn(code === 'bad_map' ? MAP_FAULTS : REASONS, String(values.reason), values) ??
      message
    );
  return sentenceIn(ILLEGAL_MOVES, code, values) ?? sentenceIn(FAULTS, code, values) ?? message;
}
