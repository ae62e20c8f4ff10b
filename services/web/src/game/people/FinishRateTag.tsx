import { plural, t } from '@lingui/core/macro';
import type { FinishRate } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { Icon } from '@/ui/Picture';
import { Tag } from '@/ui/Tag';
import { asShare } from './numberFormats';

/** Below this share of finished matches, others are warned. */
const RELIABLE_SHARE = 0.8;

export const finishRateText = ({ finished, of }: FinishRate) =>
  plural(of, {
    one: `${finished} of # match against people`,
    other: `${finished} of the last # matches against people`,
  });

/** How often an account stays to the end. A few matches are counted, and not judged. */
export function FinishRateTag({ rate }: { rate?: FinishRate }) {
  const judgedFrom = useLimits()?.finish_rate_matches?.least;
  if (!rate || judgedFrom === undefined) return null;
  const { finished, of: count } = rate;
  if (count < judgedFrom) return <Tag>{t`${finished} of ${count} finished`}</Tag>;
  const isReliable = finished / count >= RELIABLE_SHARE;
  return (
    <Tag tone={isReliable ? 'good' : 'notice'} title={finishRateText(rate)}>
      {!isReliable && <Icon name="warning" size={12} />}
      {t`${{ share: asShare(finished, count) }} finished`}
    </Tag>
  );
}
