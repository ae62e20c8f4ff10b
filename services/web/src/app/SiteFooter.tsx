import { t } from '@lingui/core/macro';
import { useSite } from '@/api/site/useSite';
import { API_REFERENCE_PATH, CHECK_PATH, sitePagePath } from '@/game/routes/routes';
import { Contact } from '@/game/site/Contact';
import { SITE_PAGE_NAMES } from '@/game/site/pageNames';
import { Link } from '@/ui/Link';
import { useSiteName } from '@/ui/page/siteName';
import styles from './SiteFooter.module.css';

export function SiteFooter() {
  const site = useSite();
  return (
    <footer className={styles.footer}>
      <b dir="auto">{useSiteName()}</b>
      <Contact />
      <div className={styles.pages}>
        {site?.pages.map((page) => (
          <Link key={page} href={sitePagePath(page)}>
            {t(SITE_PAGE_NAMES[page])}
          </Link>
        ))}
        <Link href={CHECK_PATH}>{t`Check the dice`}</Link>
        <Link href={API_REFERENCE_PATH}>{t`API`}</Link>
      </div>
    </footer>
  );
}
