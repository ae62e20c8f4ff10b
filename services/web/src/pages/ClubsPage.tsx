import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useAccount } from '@/api/account/session';
import { useLimits } from '@/api/requests/rules';
import { useList } from '@/api/requests/useList';
import { ClubDialog } from '@/features/clubs/ClubDialog';
import { OwnClubs } from '@/features/clubs/OwnClubs';
import { WhatClubsDo } from '@/features/clubs/WhatClubsDo';
import { WithAccounts } from '@/game/account/pageGuards';
import { CLUBS_PATH, signInPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { MessagePage, Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageHeading';

export function ClubsPage() {
  const isSignedIn = useAccount() !== null;
  const [creating, setCreating] = useState(false);
  const list = useList('/clubs', {}, { enabled: isSignedIn });
  const limits = useLimits();
  // Clubs came with tournaments, after release 0.1.0.
  if (limits && !limits.tournaments)
    return <MessagePage icon="help" title={t`This server has no clubs yet`} />;
  return (
    <WithAccounts>
      <Page narrow>
        <PageTitle title={t`Clubs`} lead={t`A home for the people you play with.`}>
          <Button
            tone="primary"
            icon="banner"
            onClick={() => (isSignedIn ? setCreating(true) : navigate(signInPath(CLUBS_PATH)))}
          >
            {isSignedIn ? t`Create a club` : t`Sign in to create a club`}
          </Button>
        </PageTitle>
        {isSignedIn && <OwnClubs list={list} />}
        <WhatClubsDo />
        {creating && <ClubDialog onClose={() => setCreating(false)} />}
      </Page>
    </WithAccounts>
  );
}
