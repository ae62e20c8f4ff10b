import { plural, t } from '@lingui/core/macro';
import { Suspense, useState } from 'react';
import type { RoomQuery } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { useRoomList } from '@/api/sockets/useRoomList';
import { useSeatChoices } from '@/game/maps/builtIn';
import { useRefusalText } from '@/game/refusals/useRefusalText';
import { TV_PATH } from '@/game/routes/routes';
import { choicesOf, SPEED_NAMES } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { Segmented, TextField } from '@/ui/fields';
import { navigate } from '@/ui/history';
import { lazyPart } from '@/ui/lazyPart';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import { useSearchText } from '@/ui/useDebounced';
import { useIsPhone } from '@/ui/useMediaQuery';
import styles from './LiveRooms.module.css';
import { ModeFilter } from './ModeFilter';

// The words for maps and terms are fetched once there is a room to describe.
const RoomCards = lazyPart(async () => (await import('./RoomCards')).RoomCards);

const PAGE_ROOMS = 12;

type Filters = Pick<RoomQuery, 'stage' | 'mode' | 'speed' | 'seats' | 'order'>;

function FilterBar({ filters, onChange }: { filters: Filters; onChange: (to: Filters) => void }) {
  const any = { value: undefined, label: t`Any` };
  const seatChoices = useSeatChoices();
  return (
    <>
      <Segmented<Filters['stage']>
        label={t`Show`}
        choices={[
          { value: undefined, label: t({ context: 'rooms', message: 'All' }) },
          { value: 'waiting', label: t`Open` },
          { value: 'playing', label: t`Live` },
        ]}
        value={filters.stage}
        onChange={(stage) => onChange({ ...filters, stage })}
      />
      <ModeFilter value={filters.mode} onChange={(mode) => onChange({ ...filters, mode })} />
      <Segmented
        label={t`Seats`}
        choices={[any, ...seatChoices]}
        value={filters.seats}
        onChange={(seats) => onChange({ ...filters, seats })}
      />
      <Segmented
        label={t`Clock`}
        choices={[any, ...choicesOf(SPEED_NAMES)]}
        value={filters.speed}
        onChange={(speed) => onChange({ ...filters, speed })}
      />
      <Segmented<Filters['order']>
        label={t({ context: 'of a list', message: 'Order' })}
        choices={[
          { value: undefined, label: t`Newest` },
          { value: 'most_watched', label: t`Most watched` },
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
  const limits = useLimits();
  const isPhone = useIsPhone();
  const search = useSearchText(typed) || undefined;
  const { list, status, closedBy } = useRoomList({
    ...filters,
    search,
    offset: page * PAGE_ROOMS,
    limit: PAGE_ROOMS,
  });
  const problem = useRefusalText(closedBy);
  const pages = Math.max(1, Math.ceil((list?.total ?? 0) / PAGE_ROOMS));
  if (page >= pages) setPage(pages - 1);
  // A quiet site has nothing to filter. Once shown, the filters stay, as somebody may be using them.
  const [hasHadRooms, setHasHadRooms] = useState(false);
  if (!hasHadRooms && list?.total) setHasHadRooms(true);
  const filtered = Boolean(
    search ?? filters.stage ?? filters.mode ?? filters.seats ?? filters.speed,
  );

  return (
    <Panel
      title={t`Public rooms`}
      aside={
        <div className={styles.aside}>
          {list &&
            list.total > 0 &&
            plural({ count: list.total }, { one: '# room', other: '# rooms' })}
          <Button icon="tv" onClick={() => navigate(TV_PATH)}>
            {t`TV`}
          </Button>
        </div>
      }
    >
      {hasHadRooms && (
        <div className={styles.filters}>
          <TextField
            label={t`Search rooms and players`}
            hideLabel
            placeholder={t`Room or player`}
            maxLength={limits?.search_chars}
            value={typed}
            onChange={(text) => {
              setTyped(text);
              setPage(0);
            }}
          />
          {isPhone && (
            <Button icon="sliders" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
              {t`Filters`}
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
      )}
      <Problem>
        {status === 'offline' ? t`The list cannot be reached. Reconnecting…` : problem}
      </Problem>
      {status === 'connecting' && !list && <Note>{t`Looking for rooms…`}</Note>}
      {list?.total === 0 && (
        <Note>
          {filtered
            ? t`No room fits that.`
            : t`No public room is open or in play. Create one, and it will be listed here.`}
        </Note>
      )}
      {list && list.rooms.length > 0 && (
        <Suspense>
          <RoomCards rooms={list.rooms} onJoin={onJoin} />
        </Suspense>
      )}
      {pages > 1 && (
        <nav aria-label={t`Pages of rooms`} className={styles.pages}>
          <Button disabled={page === 0} onClick={() => setPage(page - 1)}>
            {t`Previous`}
          </Button>
          {t`Page ${{ page: page + 1 }} of ${pages}`}
          <Button disabled={page + 1 === pages} onClick={() => setPage(page + 1)}>
            {t`Next`}
          </Button>
        </nav>
      )}
    </Panel>
  );
}
