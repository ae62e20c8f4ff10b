import { t } from '@lingui/core/macro';
import { useSite } from '@/api/site/useSite';
import { sitePagePath } from '@/game/routes/routes';
import { SITE_PAGE_NAMES } from '@/game/site/pageNames';
import { NewTabLink } from '@/ui/NewTabLink';
import styles from './signIn.module.css';

/** They open in tabs of their own, so that the form is not lost. */
export function SignUpTerms() {
  const pages = useSite()?.pages.filter((page) => page !== 'imprint');
  if (!pages?.length) return null;
  return (
    <p className={styles.terms}>
      <span>{t`Please read first:`}</span>
      {pages.map((page) => (
        <NewTabLink key={page} href={sitePagePath(page)}>
          {t(SITE_PAGE_NAMES[page])}
        </NewTabLink>
      ))}
    </p>
  );
}
