import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { PlayedOn } from '@/api/protocol';
import { replayPath } from '@/game/routes/routes';
import { withQuery } from '@/ui/history';
import { Link } from '@/ui/Link';

/** Says where a match's first moves come from, and leads there if the viewer may see it. */
export function PlayedOnNote({ from: { match, moves } }: { from: PlayedOn }) {
  if (!match) return <p>{t`Played on from move ${moves} of another match, and unrated.`}</p>;
  const address = withQuery(replayPath(match), { move: moves });
  return (
    <p>
      <Trans>
        Played on from <Link href={address}>move {moves} of another match</Link>, and unrated.
      </Trans>
    </p>
  );
}
