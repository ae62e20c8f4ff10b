import { useState } from 'react';
import { valueOf } from '@/api/account/api';
import { useAccount } from '@/api/account/session';
import type { MatchSummary } from '@/api/protocol';
import { matchToken } from '@/api/storage/matchTokens';
import { ActionButton } from '@/game/account/ActionButton';
import { ENDINGS } from '@/game/results/endings';
import { counted } from '@/game/words/words';
import { classes } from '@/ui/classes';
import { CopyLink } from '@/ui/CopyLink';
import { download } from '@/ui/download';
import { askMatch } from './askMatch';
import styles from './Replay.module.css';
import { ShareButton } from './ShareButton';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

async function downloadRecord(id: string) {
  const record = valueOf(await askMatch<Blob>(`/matches/${id}/record`, 'GET', 'blob'));
  download(record, `hexmoot-${id}.json`);
}

interface HeadingProps {
  summary: MatchSummary;
  /** Of the move in view. */
  address: string;
  className?: string;
}

export function Heading({ summary, address, className }: HeadingProps) {
  const { id, map_title, ended_at, ending, turns, rated } = summary;
  const [shared, setShared] = useState(summary.shared);
  const me = useAccount()?.user.id;
  const hasPlayed = !!matchToken(id) || summary.players.some(({ user }) => user === me);
  const facts = [
    DAY.format(ended_at),
    rated && 'Rated',
    !summary.public && (shared ? 'Shared by link' : 'Private'),
    `${ENDINGS[ending]}, after ${counted(turns, 'turn')}`,
  ];
  return (
    <div className={classes(styles.titles, className)}>
      <div className={styles.title}>
        <h1>
          Replay: <bdi>{map_title}</bdi>
        </h1>
        <p>{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div className={styles.tools}>
        {hasPlayed && !summary.public ? (
          <ShareButton match={id} address={address} shared={shared} onChange={setShared} />
        ) : (
          <CopyLink path={address} label="Link to this move" />
        )}
        <ActionButton
          icon="download"
          aria-label="Download the record"
          act={() => downloadRecord(id)}
        >
          Record
        </ActionButton>
      </div>
    </div>
  );
}
