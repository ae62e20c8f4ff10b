import { t } from '@lingui/core/macro';
import { Contacts } from '@/features/people/Contacts';
import { PeopleSearch } from '@/features/people/PeopleSearch';
import { WithAccounts } from '@/game/account/pageGuards';
import { Columns } from '@/ui/Columns';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageHeading';

export function PeoplePage() {
  return (
    <WithAccounts>
      <Page narrow>
        <PageTitle title={t`People`} />
        <Columns>
          <Contacts />
          <PeopleSearch />
        </Columns>
      </Page>
    </WithAccounts>
  );
}
