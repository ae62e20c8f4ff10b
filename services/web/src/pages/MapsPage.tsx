import { useEffect, useState } from 'react';
import { withQuery } from '@/api/account/api';
import { useAccount } from '@/api/account/session';
import type { MapOrder, SharedMap } from '@/api/protocol';
import { usePaged } from '@/api/requests/usePaged';
import { Votes } from '@/features/maps/gallery/Votes';
import { UnloadedPage } from '@/game/account/pageGuards';
import { describeMap, MAP_NAME_LENGTH_MAX } from '@/game/maps/facts';
import { Sketch } from '@/game/maps/MapSketch';
import { UserLink } from '@/game/people/UserLink';
import { mapPath, MAPS_PATH, NEW_MAP_PATH } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { Hint, Segmented, Switch, TextField } from '@/ui/fields';
import { navigate, withSwitches } from '@/ui/history';
import { Link } from '@/ui/Link';
import { Page } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { Empty, PagedList } from '@/ui/PagedList';
import { useSearchText } from '@/ui/useDebounced';
import styles from '@/features/maps/gallery/gallery.module.css';

const PAGE_SIZE = 20;

function MapCard({ map }: { map: SharedMap }) {
  return (
    <li className={styles.card}>
      <Link href={mapPath(map.id)} className={styles.cover}>
        <Sketch hexes={map.file.hexes} className={styles.thumbnail} />
        <b dir="auto">{map.info.title}</b> <Hint>{describeMap(map.info)}</Hint>
      </Link>
      <div className={styles.byline}>
        <UserLink user={map.author} size={24} />
        <Votes map={map} />
      </div>
    </li>
  );
}

export function MapsPage() {
  const account = useAccount();
  const [opened] = useState(() => new URLSearchParams(location.search));
  const [typed, setTyped] = useState(opened.get('q')?.slice(0, MAP_NAME_LENGTH_MAX) ?? '');
  const [order, setOrder] = useState<MapOrder>(opened.get('order') === 'newest' ? 'newest' : 'top');
  const [mine, setMine] = useState(opened.has('mine'));
  const search = useSearchText(typed);
  const author = mine ? account?.user.id : undefined;
  const list = usePaged<SharedMap>(withQuery('/maps', { search, order, author }), PAGE_SIZE);
  useTitle('Shared maps');

  useEffect(() => {
    const query = { q: search, order: order === 'top' ? null : order, mine: mine ? 1 : null };
    history.replaceState(null, '', withSwitches(withQuery(MAPS_PATH, query)));
  }, [search, order, mine]);

  if (list.refusal?.code === 'no_archive') return <UnloadedPage {...list} />;
  const none = author ? 'You have not shared a map yet.' : 'Nobody has shared a map yet.';
  return (
    <Page>
      <div className={styles.heading}>
        <div>
          <h1>Shared maps</h1>
          <p>Islands that players have drawn. Play on one, or draw your own.</p>
        </div>
        <Button tone="primary" icon="pencil" onClick={() => navigate(NEW_MAP_PATH)}>
          Draw a map
        </Button>
      </div>
      <div role="search" className={styles.filters}>
        <TextField
          label="Search the maps"
          hideLabel
          placeholder="Search by name"
          maxLength={MAP_NAME_LENGTH_MAX}
          value={typed}
          onChange={setTyped}
        />
        <Segmented<MapOrder>
          label="Order"
          choices={[
            { value: 'top', label: 'Best liked' },
            { value: 'newest', label: 'Newest' },
          ]}
          value={order}
          onChange={setOrder}
        />
        {account && <Switch label="Only mine" value={mine} onChange={setMine} />}
      </div>
      <PagedList
        list={list}
        label="Maps"
        className={styles.cards}
        empty={<Empty icon="map">{search ? 'No map has such a name.' : none}</Empty>}
      >
        {(map) => <MapCard key={map.id} map={map} />}
      </PagedList>
    </Page>
  );
}
