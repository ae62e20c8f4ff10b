import { t } from '@lingui/core/macro';
import { ApiReference } from '@/features/apiReference/ApiReference';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageHeading';

export function ApiReferencePage() {
  return (
    <Page narrow>
      <PageTitle
        title={t`API reference`}
        lead={t`What this server answers, over HTTP and on its WebSocket. The descriptions are in English.`}
      />
      <ApiReference />
    </Page>
  );
}
