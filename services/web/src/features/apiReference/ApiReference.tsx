import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { FOREVER, useLoaded } from '@/api/requests/useLoaded';
import { Unloaded } from '@/game/requests/Unloaded';
import { TextField } from '@/ui/fields';
import { Note } from '@/ui/Note';
import styles from './apiReference.module.css';
import { Entry } from './Entry';
import { FRAMES_FILE, loadReference, narrowed, ROUTES_FILE, type Reference } from './reference';
import { sectionsOf } from './sections';

const FILES = [ROUTES_FILE, FRAMES_FILE];
const SOCKET_PATH = '/api/v1/ws';

function Contents({ reference }: { reference: Reference }) {
  const target = useLocationProperty(() => location.hash.slice(1));
  const [search, setSearch] = useState('');
  // After a link, the entry that it leads to is shown even if the search would hide it.
  const [searchedAt, setSearchedAt] = useState<string>();
  const kept = target === searchedAt ? undefined : target;
  const sections = sectionsOf(narrowed(reference, search, kept));
  const count = sections.reduce((sum, { entries }) => sum + entries.length, 0);

  // A second press of the same link changes no address, yet must open its entry again.
  const [presses, setPresses] = useState(0);
  useEffect(() => {
    const notePress = (event: MouseEvent) => {
      if (!(event.target instanceof Element) || !event.target.closest('a[href^="#"]')) return;
      setSearchedAt(undefined);
      if (event.target.closest('a')?.hash === location.hash) setPresses((earlier) => earlier + 1);
    };
    addEventListener('click', notePress);
    return () => removeEventListener('click', notePress);
  }, []);

  // The browser looked for a section's anchor before the section was there.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);

  return (
    <div className={styles.layout}>
      <div className={styles.side}>
        <TextField
          label={t`Search the reference`}
          spellCheck={false}
          autoCapitalize="off"
          value={search}
          onChange={(typed) => {
            setSearch(typed);
            setSearchedAt(target);
          }}
        />
        <nav aria-label={t`Contents`}>
          {sections.map(({ anchor, title, lang }) => (
            <a key={anchor} href={`#${anchor}`} lang={lang}>
              {title}
            </a>
          ))}
        </nav>
        <div className={styles.files}>
          <small>{t`The same, for programs:`}</small>
          {FILES.map((path) => (
            <a key={path} href={path}>
              <code>{path.replace(/^\/api\/v1\//, '')}</code>
            </a>
          ))}
        </div>
      </div>
      <div className={styles.sections}>
        <Note role="status" className={search ? undefined : 'visually-hidden'}>
          {search && plural(count, { one: '# entry found', other: '# entries found' })}
        </Note>
        {sections.map(({ anchor, title, lang, lead, entries }) => (
          <section key={anchor} id={anchor} className={styles.section}>
            <h2 lang={lang}>{title}</h2>
            {lead && (
              <Note>
                <code>{SOCKET_PATH}</code> · {lead}
              </Note>
            )}
            {entries.map(({ inside, ...entry }) => (
              <Entry
                key={entry.anchor}
                visit={entry.anchor === kept ? presses : undefined}
                {...entry}
              >
                {inside}
              </Entry>
            ))}
          </section>
        ))}
      </div>
    </div>
  );
}

export function ApiReference() {
  const { value, refusal, reload } = useLoaded([ROUTES_FILE], loadReference, FOREVER);
  if (value) return <Contents reference={value} />;
  return (
    <div className={styles.unloaded}>
      <Unloaded refusal={refusal} reload={reload} />
    </div>
  );
}
