import { t } from '@lingui/core/macro';
import { RecordChecker } from '@/features/diceCheck/RecordChecker';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageHeading';

export function CheckPage() {
  return (
    <Page narrow>
      <PageTitle
        title={t`Check the dice`}
        lead={t`A match’s record holds the secret that all its chance came from. Your browser works out the seats and every roll, draw and steal again, and the file never leaves this device.`}
      />
      <RecordChecker />
    </Page>
  );
}
