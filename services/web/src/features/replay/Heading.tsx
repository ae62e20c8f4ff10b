import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { useAccount } from '@/api/account/session';
import type { MatchSummary } from '@/api/protocol';
import { matchToken } from '@/api/storage/matchTokens';
import { mapTitle } from '@/game/maps/facts';
import { moduleName } from '@/game/modules/modules';
import { ActionButton } from '@/game/requests/ActionButton';
import { endingText, finishAtTable, type Finish } from '@/game/results/endings';
import { PlayedOnNote } from '@/game/room/PlayedOnNote';
import { TournamentButton } from '@/game/room/TournamentButton';
import { ShareButton } from '@/game/sharing/ShareButton';
import { roundName, tableName } from '@/game/tournaments/words';
import { classes } from '@/ui/classes';
import { asDate } from '@/ui/dates';
import { download } from '@/ui/download';
import { asFacts } from '@/ui/language/formats';
import { Note } from '@/ui/Note';
import { fetchRecord } from './fetchRecord';
import styles from './Replay.module.css';
import { ReplayAccess } from './ReplayAccess';

const downloadRecord = async (id: string) => download(await fetchRecord(id), `hexmoot-${id}.json`);

interface HeadingProps {
  summary: MatchSummary;
  /** Known once the last move has come. */
  finish: Finish | undefined;
  /** Of the move in view. */
  address: string;
  className?: string;
}

export function Heading({ summary, finish, address, className }: HeadingProps) {
  const { id, map_title, ended_at, ending, turns, rated, tournament: table } = summary;
  const isOpen = summary.public || table !== undefined;
  const [shared, setShared] = useState(summary.shared);
  const me = useAccount()?.user.id;
  const hasPlayed = !!matchToken(id) || summary.players.some(({ user }) => user === me);
  const setsAccess = hasPlayed && !isOpen;
  const title = mapTitle({ name: summary.options.map, title: map_title });
  const facts = [
    ...(summary.options.modules ?? []).map(moduleName),
    summary.options.own_deck && moduleName('own_cards'),
    asDate(ended_at, { dateStyle: 'medium' }),
    rated && t`Rated`,
    table && roundName('preliminary', table.round),
    table && tableName(table.table),
    !isOpen && (shared ? t`Shared by link` : t`Private`),
    endingText(table ? finishAtTable(finish ?? ending) : (finish ?? ending), turns),
  ];
  return (
    <div className={classes(styles.titles, className)}>
      <div className={styles.title}>
        <h1>
          <Trans>
            Replay: <bdi>{title}</bdi>
          </Trans>
        </h1>
        <p>{asFacts(facts)}</p>
        {summary.played_on && <PlayedOnNote from={summary.played_on} />}
      </div>
      <div className={styles.tools}>
        {table && (
          <TournamentButton tournament={table.tournament}>{t`Tournament`}</TournamentButton>
        )}
        <ShareButton
          path={address}
          title={t`Share this match`}
          icon={isOpen || shared ? 'share' : 'lock'}
        >
          {setsAccess && <ReplayAccess match={id} shared={shared} onChange={setShared} />}
          <Note>{t`The link opens at this move.`}</Note>
        </ShareButton>
        <ActionButton
          icon="download"
          aria-label={t`Download the record`}
          act={() => downloadRecord(id)}
        >
          {t`Record`}
        </ActionButton>
      </div>
    </div>
  );
}
