import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { BotLevel } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { botRatingsOf } from '@/api/sockets/olderServer';
import { BOT_LEVEL_NAMES, choicesOf } from '@/game/words/words';
import { Segmented } from '@/ui/fields';

const LINES: Record<BotLevel, MessageDescriptor> = {
  random: msg`Makes any legal move. For trying out a map.`,
  easy: msg`Plays simply. For your first matches.`,
  normal: msg`Plans what to build, and trades with care.`,
  strong: msg`Looks ahead, and works out what you hold.`,
  master: msg`Thinks the longest, and is hardest to beat.`,
};

export function BotLevelField(field: { value: BotLevel; onChange: (level: BotLevel) => void }) {
  const limits = useLimits();
  const ratings = limits && botRatingsOf(limits);
  const choices = choicesOf(BOT_LEVEL_NAMES)
    .filter(({ value }) => !ratings || value in ratings)
    .map((choice) => ({
      ...choice,
      detail: ratings?.[choice.value]?.toString().replace('-', '−'),
    }));
  const label = choices.some(({ detail }) => detail) ? t`Bots and their ratings` : t`Bots`;
  return <Segmented label={label} hint={t(LINES[field.value])} choices={choices} {...field} />;
}
