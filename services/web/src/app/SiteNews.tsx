import { Suspense } from 'react';
import { useSiteNews } from '@/api/site/siteNews';
import { lazyPart } from '@/ui/lazyPart';
import styles from './SiteNews.module.css';

const SiteBar = lazyPart(async () => (await import('@/features/site/SiteBar')).SiteBar);
const SanctionNotice = lazyPart(
  async () => (await import('@/features/site/SanctionNotice')).SanctionNotice,
);

/** What operators and moderators have to say. Its script is fetched only once they have. */
export function SiteNews() {
  const { site, onBrowser, onAccount } = useSiteNews();
  const isSanctioned = onBrowser.length > 0 || !!onAccount?.sanctions.length;
  return (
    <>
      {/* A live region must be there before its text. */}
      <div aria-live="polite" className={styles.bar}>
        <Suspense>{(site?.announcement ?? site?.maintenance) && <SiteBar />}</Suspense>
      </div>
      <Suspense>{isSanctioned && <SanctionNotice />}</Suspense>
    </>
  );
}
