import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { BotLevel } from '@/api/protocol';
import { BOT_LEVEL_NAMES, choicesOf } from '@/game/words/words';
import { Segmented } from '@/ui/fields';

const LINES: Record<BotLevel, MessageDescriptor> = {
  random: msg`Makes any legal move. For trying out a map.`,
  easy: msg`Plays simply. For your first matches.`,
  normal: msg`Plans what to build, and trades with care.`,
  strong: msg`Looks ahead, and works out what you hold.`,
};

export function BotLevelField(field: { value: BotLevel; onChange: (level: BotLevel) => void }) {
  const choices = choicesOf(BOT_LEVEL_NAMES);
  return <Segmented label={t`Bots`} hint={t(LINES[field.value])} choices={choices} {...field} />;
}
