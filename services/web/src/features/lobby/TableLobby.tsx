import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { TournamentRoom } from '@/api/protocol';
import { Chat } from '@/game/chat/Chat';
import { useRememberCommitment } from '@/game/dice/seenCommitments';
import { RoomTools } from '@/game/room/RoomTools';
import { useSession } from '@/game/room/session';
import { tableTitle } from '@/game/room/tableTitle';
import { Page } from '@/ui/page/Page';
import { PageHeading } from '@/ui/page/PageHeading';
import { useTitle } from '@/ui/page/useTitle';
import { Panel } from '@/ui/Panel';
import { Countdown } from './Countdown';
import { MatchedPlayers } from './MatchedPlayers';
import { useSettings } from './options/useSettings';
import { PlaceChooser } from './PlaceChooser';
import { Preview } from './Preview';
import { RoomMode } from './RoomMode';
import styles from './TableLobby.module.css';
import { useReadyUnasked } from './useReadyUnasked';

function Gathering({ table }: { table: TournamentRoom }) {
  useTitle(tableTitle(table));
  return (
    <Panel
      title={t`The table is gathering`}
      aside={<Countdown label={t`Time left to come`} />}
      className={styles.players}
    >
      <MatchedPlayers ready={t`Here`} unready={t`On their way`} />
      <p className={styles.explanation}>
        {table.kind === 'preliminary'
          ? t`The match begins when everybody is here.`
          : t`When everybody is here, you choose your places in the turn order, the best ranked first.`}{' '}
        {t`If the time runs out, a bot plays for anybody who is missing, until they come.`}
      </p>
    </Panel>
  );
}

/** A tournament's table before its match. The board is in view, as places are chosen by it. */
export function TableLobby({ table }: { table: TournamentRoom }) {
  const { room } = useSession();
  const form = useSettings();
  const [considered, setConsidered] = useState<number>();
  useRememberCommitment();
  useReadyUnasked();
  return (
    <Page fillsWindow tools={<RoomTools />}>
      <PageHeading title={<bdi>{room.settings.name}</bdi>} lead={tableTitle(table)} />
      <div className={styles.columns}>
        {table.choosing ? (
          <PlaceChooser
            choice={table.choosing}
            onConsider={setConsidered}
            className={styles.players}
          />
        ) : (
          <Gathering table={table} />
        )}
        <Preview form={form} highlighted={considered} className={styles.preview} />
        <RoomMode form={form} className={styles.mode} />
        <Chat className={styles.chat} />
      </div>
    </Page>
  );
}
