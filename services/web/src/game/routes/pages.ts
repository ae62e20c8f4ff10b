import { useWholeTitle } from '@/ui/page/useTitle';
// The server compiles in the same file, for the tags that search engines and link previews read.
import pages from './pages.json';

export const pageAt = (path: string) => pages.find((page) => page.path === path);

/** The title that `pages.json` gives the page at this path. */
export const usePageTitle = (path: string) => useWholeTitle(pageAt(path)?.title);
