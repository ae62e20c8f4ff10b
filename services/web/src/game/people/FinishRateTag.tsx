import { plural, t } from '@lingui/core/macro';
import type { FinishRate } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { Icon } from '@/ui/Picture';
import { Tag } from '@/ui/Tag';
import { asShare } from './numberFormats';

/** Below this share of finished matches, others are warned. */
const RELIABLE_SHARE = 0.8;

interface FinishRateTagProps {
  rate?: FinishRate;
  /** Whether the words beside it say which matches count. */
  explained?: boolean;
}

/** How often an account stays to the end. A few matches are counted, and not judged. */
export function FinishRateTag({ rate, explained }: FinishRateTagProps) {
  const judgedFrom = useLimits()?.finish_rate_matches?.least;
  if (!rate || judgedFrom === undefined) return null;
  const { finished, of: count } = rate;
  const isJudged = count >= judgedFrom;
  const warns = isJudged && finished / count < RELIABLE_SHARE;
  const basis = plural(count, {
    one: 'Counts the last match against people',
    other: 'Counts the last # matches against people',
  });
  return (
    <>
      <Tag tone={warns ? 'notice' : isJudged ? 'good' : 'plain'} title={basis}>
        {warns && <Icon name="warning" size={12} />}
        {isJudged
          ? t`${{ share: asShare(finished, count) }} finished`
          : t`${finished} of ${count} finished`}
      </Tag>
      {explained && <span> {basis}</span>}
    </>
  );
}
