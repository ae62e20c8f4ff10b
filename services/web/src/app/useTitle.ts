import { useEffect } from 'react';
import { pageAt } from './pages';

const SITE_NAME = 'Hexmoot';

function useWholeTitle(title: string) {
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = SITE_NAME;
    };
  }, [title]);
}

export const useTitle = (title: string) => useWholeTitle(`${title} · ${SITE_NAME}`);

/** The title that `pages.json` gives the page at this path. */
export const usePageTitle = (path: string) => useWholeTitle(pageAt(path)?.title ?? SITE_NAME);
