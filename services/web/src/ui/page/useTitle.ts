import { useEffect } from 'react';

const SITE_NAME = 'Hexmoot';

export function useWholeTitle(title = SITE_NAME) {
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = SITE_NAME;
    };
  }, [title]);
}

export const useTitle = (title: string) => useWholeTitle(`${title} · ${SITE_NAME}`);
