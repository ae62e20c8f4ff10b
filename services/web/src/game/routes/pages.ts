// The titles of the pages that anybody may find. The server finds them in the catalogs by their
// contexts, for search engines and link previews.

import { msg } from '@lingui/core/macro';
import { i18n } from '@/ui/language/i18n';
import { useSiteName } from '@/ui/page/siteName';
import { useWholeTitle } from '@/ui/page/useTitle';

const TITLES = {
  home: msg({
    context: 'page.home.title',
    message: '{site}: settle an island with friends or bots',
  }),
  planner: msg({
    context: 'page.planner.title',
    message: 'Setup planner: balanced boards and fair starts · {site}',
  }),
  learn: msg({ context: 'page.learn.title', message: 'How to play · {site}' }),
  siege: msg({ context: 'page.siege.title', message: 'How to play Siege · {site}' }),
};

export const usePageTitle = (page: keyof typeof TITLES) =>
  useWholeTitle(i18n._(TITLES[page], { site: useSiteName() }));
