import { select } from '@lingui/core/macro';
import type { BotLevel } from '@/api/protocol';

/** What one of the server's bots is, beside its name. */
export const botTitle = (level: BotLevel) =>
  select(level, {
    random: 'Random bot',
    easy: 'Easy bot',
    normal: 'Normal bot',
    strong: 'Strong bot',
    master: 'Master bot',
    other: 'Bot',
  });
