import { ENDINGS } from '../end/endings';
import { counted } from '../game/words';
import type { MatchSummary } from '../protocol';
import { CopyLink } from '../room/CopyLink';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { download } from '../ui/download';
import styles from './Replay.module.css';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

interface HeadingProps {
  summary: MatchSummary;
  /** Of the move in view. */
  address: string;
  className?: string;
}

export function Heading({ summary, address, className }: HeadingProps) {
  const { id, map_title, ended_at, ending, turns, rated } = summary;
  const facts = [
    DAY.format(ended_at),
    rated && 'Rated',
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
        <CopyLink path={address} label="Link to this move" />
        <Button
          icon="download"
          aria-label="Download the record"
          onClick={() => download(`/api/v1/matches/${id}/record`, `hexmoot-${id}.json`)}
        >
          Record
        </Button>
      </div>
    </div>
  );
}
