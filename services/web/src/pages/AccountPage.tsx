import { t } from '@lingui/core/macro';
import { signOut } from '@/api/account/signOut';
import { ApiTokens } from '@/features/account/settings/ApiTokens';
import { EmailPanel } from '@/features/account/settings/EmailPanel';
import { Identity } from '@/features/account/settings/Identity';
import { OwnData } from '@/features/account/settings/OwnData';
import { PasswordPanel } from '@/features/account/settings/PasswordPanel';
import { ProviderPanel } from '@/features/account/settings/ProviderPanel';
import { SignedInOnly } from '@/game/account/pageGuards';
import { Button } from '@/ui/Button';
import { Column, Columns } from '@/ui/Columns';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageHeading';

export function AccountPage() {
  return (
    <SignedInOnly title={t`Sign in to change your settings`}>
      {(account) => (
        <Page narrow key={account.user.id}>
          <PageTitle title={t`Settings`}>
            <Button icon="leave" onClick={signOut}>
              {t`Sign out`}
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
              <ProviderPanel />
              <OwnData />
            </Column>
          </Columns>
        </Page>
      )}
    </SignedInOnly>
  );
}
