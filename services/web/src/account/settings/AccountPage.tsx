import { Page } from '../../app/Page';
import { PageTitle } from '../../app/PageTitle';
import { Button } from '../../ui/Button';
import { SignedInOnly } from '../gates';
import { signOut } from '../signOut';
import { ApiTokens } from './ApiTokens';
import { Identity } from './Identity';
import { OwnData } from './OwnData';
import { PasswordPanel } from './PasswordPanel';
import styles from './settings.module.css';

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
          <div className={styles.columns}>
            <div className={styles.column}>
              <Identity account={account} />
              {account.user.bot && <ApiTokens />}
            </div>
            <div className={styles.column}>
              <PasswordPanel name={account.user.name} />
              <OwnData />
            </div>
          </div>
        </Page>
      )}
    </SignedInOnly>
  );
}
