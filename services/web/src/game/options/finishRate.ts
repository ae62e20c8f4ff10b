import { t } from '@lingui/core/macro';
import { asShare } from '@/game/people/numberFormats';

/** A room's minimum in a few words, if it has one. */
export const finishRateRule = (least: number | undefined) =>
  least !== undefined && t`Finish rate from ${{ share: asShare(least, 100) }}`;
