import { plural, t } from '@lingui/core/macro';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { useGet } from '@/api/requests/useLoaded';
import { Unloaded } from '@/game/requests/Unloaded';
import { codeIn } from '@/game/routes/routes';
import { Button, IconButton } from '@/ui/Button';
import { TextField } from '@/ui/fields';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Empty } from '@/ui/Placeholders';
import { Problem } from '@/ui/Problem';
import { useSearchText } from '@/ui/useDebounced';
import styles from '../parts/operator.module.css';
import { RoomDialog } from './RoomDialog';
import { RoomFacts } from './RoomFacts';

const CODE_LENGTH = 6;

export function Rooms() {
  const [typed, setTyped] = useState('');
  const [opened, setOpened] = useState<string>();
  const text = useSearchText(typed);
  const code = codeIn(text);
  const search = text.includes('/') ? code : text;
  const found = useGet(
    '/operator/rooms',
    { query: { search } },
    { placeholderData: keepPreviousData },
  );
  // A room that nobody is in is not listed, but its code still finds it.
  const byCode = useGet(
    '/operator/rooms/{code}',
    { path: { code } },
    { enabled: code.length === CODE_LENGTH && !found.pending && found.value?.total === 0 },
  );
  const { rooms: listed = [], total = 0, silent_nodes: silent = 0 } = found.value ?? {};
  const rooms = total === 0 && byCode.value ? [byCode.value.room] : listed;

  return (
    <Panel
      title={t`Rooms in use`}
      aside={<IconButton icon="refresh" label={t`Refresh`} onClick={found.reload} />}
    >
      <TextField
        label={t`Search by code, link, room or player`}
        value={typed}
        onChange={setTyped}
      />
      {(!found.value || found.refusal) && <Unloaded {...found} />}
      {silent > 0 && (
        <Problem>
          {plural(silent, {
            one: '# room node did not answer, so some rooms may be missing.',
            other: '# room nodes did not answer, so some rooms may be missing.',
          })}
        </Problem>
      )}
      {found.value && rooms.length === 0 && (
        <Empty icon="search">{search ? t`No room matches that.` : t`Nobody is in a room.`}</Empty>
      )}
      {rooms.length > 0 && (
        <ul aria-label={t`Rooms`} className={styles.ruled}>
          {rooms.map((room) => (
            <li key={room.code} className={styles.row}>
              <RoomFacts room={room} />
              <Button size="small" icon="chat" onClick={() => setOpened(room.code)}>
                {t`Look inside`}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {total > rooms.length && (
        <Note>{t`These are ${{ shown: rooms.length }} of ${total}. Search to find the others.`}</Note>
      )}
      {opened && <RoomDialog code={opened} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}
