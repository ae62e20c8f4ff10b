// A refused word may be in a line or in a new name, and only the sender knows which it sent.
import type { Command, Refusal } from '@/api/protocol';

const LINE = 'line';

export const isLine = (command?: Command) =>
  command?.type === 'chat' || command?.type === 'team_chat';

export const aboutLine = (refusal: Refusal): Refusal => ({ ...refusal, field: LINE });

/** The chat says these itself, beside the text that came back. */
export const isAboutLine = ({ field }: Refusal) => field === LINE;
