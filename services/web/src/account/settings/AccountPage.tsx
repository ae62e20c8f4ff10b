import { Page } from '../../app/Page';
import { PageTitle } from '../../app/PageTitle';
import { Button } from '../../ui/Button';
import { Column, Columns } from '../../ui/Columns';
import { SignedInOnly } from '../pageGuards';
import { signOut } from '../signOut';
import { ApiTokens } from './ApiTokens';
import { EmailPanel } from './EmailPanel';
import { Identity } from './Identity';
import { OwnData } from './OwnData';
import { PasswordPanel } from './PasswordPanel';

export function AccountPage() {
  return (
    <SignedInOnly to="change your settings">
      {(account) => (
        <Page narrow key={account.user.id}>
          <PageTitle title="Settings">
            <Button icon="leave" onClick={signOut}>
              Sign out
            </Button>
          </PageTitle>
          <Columns>
            <Column>
              <Identity account={account} />
              <EmailPanel />
              {account.user.bot && <ApiTokens />}
            </Column>
            <Column>
              <PasswordPanel name={account.user.name} />
              <OwnData />
            </Column>
          </Columns>
        </Page>
      )}
    </SignedInOnly>
  );
}
