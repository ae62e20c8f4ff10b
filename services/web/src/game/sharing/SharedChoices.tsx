import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { useLimits } from '@/api/requests/rules';
import { PagedList } from '@/game/requests/PagedList';
import { TextField } from '@/ui/fields';
import { Hint } from '@/ui/Hint';
import { useSearchText } from '@/ui/useDebounced';
import styles from './picker.module.css';
import { useShared, type Route, type SearchWords, type SharedAt } from './shared';

const PAGE_SIZE = 5;

interface SharedChoicesProps<R extends Route> {
  route: R;
  words: SearchWords & { heading: string };
  isChosen?: (shared: SharedAt[R]) => boolean;
  onChoose: (shared: SharedAt[R]) => void;
  /** What a choice shows above its author. */
  children: (shared: SharedAt[R]) => ReactNode;
}

/** A picker's part for what users have shared, the best liked first. */
export function SharedChoices<R extends Route>({
  route,
  words,
  isChosen,
  onChoose,
  children,
}: SharedChoicesProps<R>) {
  const [typed, setTyped] = useState('');
  const search = useSearchText(typed);
  const limits = useLimits();
  const list = useShared(route, { search }, PAGE_SIZE);
  if (list.refusal?.code === 'no_archive') return null;
  return (
    <section className={styles.source}>
      <div className={styles.searching}>
        <h3>{words.heading}</h3>
        <TextField
          label={words.search}
          hideLabel
          placeholder={t`Search by name`}
          maxLength={limits?.search_chars}
          value={typed}
          onChange={setTyped}
        />
      </div>
      <PagedList
        list={list}
        label={words.list}
        className={styles.choices}
        empty={<Hint>{search ? words.noneFound : words.noneShared}</Hint>}
      >
        {(shared) => (
          <li key={shared.id}>
            <button
              type="button"
              aria-pressed={isChosen?.(shared)}
              className={styles.choice}
              onClick={() => onChoose(shared)}
            >
              {children(shared)}{' '}
              <Hint>
                <Trans>
                  by <bdi>{ph({ author: shared.author.name })}</bdi>
                </Trans>
              </Hint>
            </button>
          </li>
        )}
      </PagedList>
    </section>
  );
}
