import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { ClubCard } from '@/features/clubs/ClubCard';
import { ClubRooms } from '@/features/clubs/ClubRooms';
import { ClubTournaments } from '@/features/clubs/ClubTournaments';
import { Leagues } from '@/features/clubs/Leagues';
import { Members } from '@/features/clubs/Members';
import { showNewRoom, useClub } from '@/features/clubs/requests';
import { NewRoomDialog } from '@/features/rooms/NewRoomDialog';
import { RoomCards } from '@/features/rooms/RoomCards';
import { UnloadedPage } from '@/game/account/pageGuards';
import { Column, Columns } from '@/ui/Columns';
import { useQueryField } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';

export function ClubPage({ id }: { id: number }) {
  const loaded = useClub(id);
  const club = loaded.value;
  const joinCode = useQueryField('code');
  const [makingRoom, setMakingRoom] = useState(false);
  useTitle(club?.name ?? t`Club`);
  if (!club) return <UnloadedPage {...loaded} missing={t`There is no such club`} />;
  return (
    <Page narrow>
      <ClubCard club={club} joinCode={joinCode} />
      <Columns>
        <Column>
          {club.role && (
            <ClubRooms club={id} Cards={RoomCards} onNewRoom={() => setMakingRoom(true)} />
          )}
          <ClubTournaments club={club} />
        </Column>
        {(club.role ?? club.leagues.length > 0) && (
          <Column>
            <Leagues club={club} />
            {club.role && <Members club={club} />}
          </Column>
        )}
      </Columns>
      {makingRoom && (
        <NewRoomDialog
          onCreated={(code) => showNewRoom(id, code)}
          onClose={() => setMakingRoom(false)}
        />
      )}
    </Page>
  );
}
