// The server compiles in the same file, for the tags that search engines and link previews read.
import pages from './pages.json';

export const pageAt = (path: string) => pages.find((page) => page.path === path);
