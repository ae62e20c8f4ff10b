import { t } from '@lingui/core/macro';
import { leftLabel } from '@/game/words/counts';

/** Of one kind in the bank. A hidden bank's count is only a lower bound, unless it is 0. */
export const bankLabel = (count: number, isHidden = false) =>
  isHidden && count > 0 ? t`in stock` : leftLabel(count);
