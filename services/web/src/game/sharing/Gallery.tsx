import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactNode } from 'react';
import { useAccount } from '@/api/account/session';
import type { MapOrder } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { PagedList } from '@/game/requests/PagedList';
import { Segmented, Switch, TextField } from '@/ui/fields';
import { rewriteAddress, withQuery } from '@/ui/history';
import type { IconName } from '@/ui/icons';
import { Empty } from '@/ui/Placeholders';
import { useSearchText } from '@/ui/useDebounced';
import styles from './gallery.module.css';
import { useShared, type Route, type SearchWords, type SharedAt } from './shared';

const PAGE_SIZE = 20;

interface GalleryProps<R extends Route> {
  route: R;
  icon: IconName;
  words: SearchWords & { noneOfMine: string };
  /** Gives a `GalleryCard` with its key. */
  children: (shared: SharedAt[R]) => ReactNode;
}

/** What users have published. The page's address keeps the filters. */
export function Gallery<R extends Route>({ route, icon, words, children }: GalleryProps<R>) {
  const account = useAccount();
  const [opened] = useState(() => new URLSearchParams(location.search));
  const [typed, setTyped] = useState(opened.get('q') ?? '');
  const [order, setOrder] = useState<MapOrder>(opened.get('order') === 'newest' ? 'newest' : 'top');
  const [mine, setMine] = useState(opened.has('mine'));
  const longest = useLimits()?.search_chars;
  const search = useSearchText(typed.slice(0, longest));
  const author = mine ? account?.user.id : undefined;
  const list = useShared(route, { search, order, author }, PAGE_SIZE);

  useEffect(() => {
    const query = { q: search, order: order === 'top' ? null : order, mine: mine ? 1 : null };
    rewriteAddress(withQuery(route, query));
  }, [route, search, order, mine]);

  const none = author ? words.noneOfMine : words.noneShared;
  return (
    <>
      <div role="search" className={styles.filters}>
        <TextField
          label={words.search}
          hideLabel
          placeholder={t`Search by name`}
          maxLength={longest}
          value={typed}
          onChange={setTyped}
        />
        <Segmented<MapOrder>
          label={t({ context: 'of a list', message: 'Order' })}
          choices={[
            { value: 'top', label: t`Best liked` },
            { value: 'newest', label: t`Newest` },
          ]}
          value={order}
          onChange={setOrder}
        />
        {account && <Switch label={t`Only mine`} value={mine} onChange={setMine} />}
      </div>
      <PagedList
        list={list}
        label={words.list}
        className={styles.cards}
        empty={<Empty icon={icon}>{search ? words.noneFound : none}</Empty>}
      >
        {children}
      </PagedList>
    </>
  );
}
