import { useState } from 'react';
import { withQuery } from '@/api/account/api';
import type { MapInfo, SharedMap } from '@/api/protocol';
import { usePaged } from '@/api/requests/usePaged';
import { Hint, TextField } from '@/ui/fields';
import { PagedList } from '@/ui/PagedList';
import { useSearchText } from '@/ui/useDebounced';
import { MAP_NAME_LENGTH_MAX, seatRange } from './facts';
import styles from './MapPicker.module.css';
import { Sketch } from './MapSketch';

const PAGE_SIZE = 5;

interface SharedChoicesProps {
  value: MapInfo | undefined;
  onChange: (map: MapInfo) => void;
}

/** The picker's part for shared maps, the best liked first. */
export function SharedChoices({ value, onChange }: SharedChoicesProps) {
  const [typed, setTyped] = useState('');
  const search = useSearchText(typed);
  const list = usePaged<SharedMap>(withQuery('/maps', { search }), PAGE_SIZE);
  if (list.refusal?.code === 'no_archive') return null;
  return (
    <section className={styles.source}>
      <div className={styles.searching}>
        <h3>A shared map</h3>
        <TextField
          label="Search the shared maps"
          hideLabel
          placeholder="Search by name"
          maxLength={MAP_NAME_LENGTH_MAX}
          value={typed}
          onChange={setTyped}
        />
      </div>
      <PagedList
        list={list}
        label="Shared maps"
        className={styles.maps}
        empty={<Hint>{search ? 'No map has such a name.' : 'Nobody has shared a map yet.'}</Hint>}
      >
        {({ id, info, file, author }) => (
          <li key={id}>
            <button
              type="button"
              aria-pressed={info.name === value?.name}
              className={styles.choice}
              onClick={() => onChange(info)}
            >
              <Sketch hexes={file.hexes} />
              <b dir="auto">{info.title}</b> <Hint>{seatRange(info)}</Hint>{' '}
              <Hint>
                by <bdi>{author.name}</bdi>
              </Hint>
            </button>
          </li>
        )}
      </PagedList>
    </section>
  );
}
