import { t } from '@lingui/core/macro';
import type { SitePage } from '@/api/protocol';
import { useGet } from '@/api/requests/useLoaded';
import { UnloadedPage } from '@/game/account/pageGuards';
import { SITE_PAGE_NAMES } from '@/game/site/pageNames';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageHeading';
import { Prose } from '@/ui/Prose';
import styles from './SiteTextPage.module.css';

/** The terms, the privacy notice or the imprint, as the operator has written it. */
export function SiteTextPage({ page }: { page: SitePage }) {
  const { value, ...loading } = useGet('/site/pages/{page}', { path: { page } });
  if (!value) return <UnloadedPage {...loading} missing={t`There is no such page`} />;
  return (
    <Page>
      <article className={styles.sheet}>
        <PageTitle title={t(SITE_PAGE_NAMES[page])} />
        <Prose html={value.html} />
      </article>
    </Page>
  );
}
