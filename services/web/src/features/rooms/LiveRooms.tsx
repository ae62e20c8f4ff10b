import { useState } from 'react';
import type { RoomQuery } from '@/api/protocol';
import { useRoomList } from '@/api/sockets/useRoomList';
import { SEAT_CHOICES } from '@/game/maps/facts';
import { TV_PATH } from '@/game/routes/routes';
import { choicesOf, counted, SPEED_NAMES } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { Problem, Segmented, TextField } from '@/ui/fields';
import { navigate } from '@/ui/history';
import { Panel } from '@/ui/Panel';
import { useSearchText } from '@/ui/useDebounced';
import { useIsPhone } from '@/ui/useMediaQuery';
import styles from './LiveRooms.module.css';
import { RoomCard } from './RoomCard';

const PAGE_ROOMS = 12;
const SEARCH_LENGTH_MAX = 64;

const ANY = { value: undefined, label: 'Any' };

type Filters = Pick<RoomQuery, 'stage' | 'speed' | 'seats' | 'order'>;

function FilterBar({ filters, onChange }: { filters: Filters; onChange: (to: Filters) => void }) {
  return (
    <>
      <Segmented<Filters['stage']>
        label="Show"
        choices={[
          { value: undefined, label: 'All' },
          { value: 'waiting', label: 'Open' },
          { value: 'playing', label: 'Live' },
        ]}
        value={filters.stage}
        onChange={(stage) => onChange({ ...filters, stage })}
      />
      <Segmented
        label="Seats"
        choices={[ANY, ...SEAT_CHOICES]}
        value={filters.seats}
        onChange={(seats) => onChange({ ...filters, seats })}
      />
      <Segmented
        label="Speed"
        choices={[ANY, ...choicesOf(SPEED_NAMES)]}
        value={filters.speed}
        onChange={(speed) => onChange({ ...filters, speed })}
      />
      <Segmented<Filters['order']>
        label="Order"
        choices={[
          { value: undefined, label: 'Newest' },
          { value: 'most_watched', label: 'Most watched' },
        ]}
        value={filters.order}
        onChange={(order) => onChange({ ...filters, order })}
      />
    </>
  );
}

export function LiveRooms({ onJoin }: { onJoin: (code: string) => void }) {
  const [filters, setFilters] = useState<Filters>({});
  const [typed, setTyped] = useState('');
  const [page, setPage] = useState(0);
  const [unfolded, setUnfolded] = useState(false);
  const isPhone = useIsPhone();
  const search = useSearchText(typed) || undefined;
  const { list, status, closedBy } = useRoomList({
    ...filters,
    search,
    offset: page * PAGE_ROOMS,
    limit: PAGE_ROOMS,
  });
  const pages = Math.max(1, Math.ceil((list?.total ?? 0) / PAGE_ROOMS));
  if (page >= pages) setPage(pages - 1);
  const filtered = Boolean(search ?? filters.stage ?? filters.seats ?? filters.speed);

  return (
    <Panel
      title="Public rooms"
      aside={
        <div className={styles.aside}>
          {list && list.total > 0 && counted(list.total, 'room')}
          <Button icon="tv" onClick={() => navigate(TV_PATH)}>
            TV
          </Button>
        </div>
      }
    >
      <div className={styles.filters}>
        <TextField
          label="Search rooms and players"
          hideLabel
          placeholder="Room or player"
          maxLength={SEARCH_LENGTH_MAX}
          value={typed}
          onChange={(text) => {
            setTyped(text);
            setPage(0);
          }}
        />
        {isPhone && (
          <Button icon="sliders" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
            Filters
          </Button>
        )}
        {(unfolded || !isPhone) && (
          <FilterBar
            filters={filters}
            onChange={(changed) => {
              setFilters(changed);
              setPage(0);
            }}
          />
        )}
      </div>
      <Problem>
        {status === 'offline' ? 'The list cannot be reached. Reconnecting…' : closedBy?.message}
      </Problem>
      {status === 'connecting' && !list && <p className={styles.detail}>Looking for rooms…</p>}
      {list?.total === 0 && (
        <p className={styles.detail}>
          {filtered
            ? 'No room fits that.'
            : 'No public room is open or in play. Create one, and it will be listed here.'}
        </p>
      )}
      {list && list.rooms.length > 0 && (
        <ul className={styles.rooms}>
          {list.rooms.map((room) => (
            <RoomCard key={room.code} room={room} onJoin={() => onJoin(room.code)} />
          ))}
        </ul>
      )}
      {pages > 1 && (
        <nav aria-label="Pages of rooms" className={styles.pages}>
          <Button disabled={page === 0} onClick={() => setPage(page - 1)}>
            Previous
          </Button>
          Page {page + 1} of {pages}
          <Button disabled={page + 1 === pages} onClick={() => setPage(page + 1)}>
            Next
          </Button>
        </nav>
      )}
    </Panel>
  );
}
