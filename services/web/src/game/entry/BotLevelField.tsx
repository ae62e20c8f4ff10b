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
  master: msg`Tries out many ways a turn could go. The hardest to beat.`,
};

export function BotLevelField(field: { value: BotLevel; onChange: (level: BotLevel) => void }) {
  const limits = useLimits();
  const ratings = limits && botRatingsOf(limits);
  const choices = choicesOf(BOT_LEVEL_NAMES)
    .filter(({ value }) => !ratings || value in ratings)
    .map((choice) => ({ ...choice, detail: ratings?.[choice.value]?.toString() }));
  const rating = ratings?.[field.value]?.toString();
  const hint = [t(LINES[field.value]), rating && t`Its rating is ${rating}.`].join(' ').trim();
  return <Segmented label={t`Bots`} hint={hint} choices={choices} {...field} />;
}
