import { useEffect } from 'react';
import { LargeTables, Sea } from '@/features/learn/advanced';
import { Building, Cards, Goal, Land, Start, Trade, Turn, Warden } from '@/features/learn/basics';
import { PlayBotsButton } from '@/game/entry/PlayBotsButton';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { usePageTitle } from '@/game/routes/pages';
import { LEARN_PATH } from '@/game/routes/routes';
import { Problem } from '@/ui/fields';
import { Page } from '@/ui/page/Page';
import styles from './LearnPage.module.css';

const CHAPTERS = [
  { id: 'goal', title: 'The goal', Body: Goal },
  { id: 'island', title: 'The island', Body: Land },
  { id: 'start', title: 'Your start', Body: Start },
  { id: 'turn', title: 'A turn', Body: Turn },
  { id: 'building', title: 'Building', Body: Building },
  { id: 'trade', title: 'Trade', Body: Trade },
  { id: 'warden', title: 'The Warden', Body: Warden },
  { id: 'cards', title: 'Cards', Body: Cards },
  { id: 'sea', title: 'The sea', Body: Sea },
  { id: 'six', title: 'Five and six seats', Body: LargeTables },
];

export function LearnPage() {
  const entry = useEnterRoom();
  usePageTitle(LEARN_PATH);
  // The browser looked for the link's chapter before there was one.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);

  return (
    <Page>
      <div className={styles.learn}>
        <div className={styles.intro}>
          <h1>How to play</h1>
          <p>
            Roll, gather, bargain, build. The first eight chapters are all that a first match needs.
          </p>
        </div>
        <nav aria-label="Chapters" className={styles.contents}>
          {CHAPTERS.map(({ id, title }, index) => (
            <a key={id} href={`#${id}`}>
              <span className={styles.number}>{index + 1}</span> {title}
            </a>
          ))}
        </nav>
        <div className={styles.chapters}>
          {CHAPTERS.map(({ id, title, Body }, index) => (
            <section key={id} id={id} aria-label={title} className={styles.chapter}>
              <h2>
                <span className={styles.number}>{index + 1}</span> {title}
              </h2>
              <Body />
            </section>
          ))}
          <div className={styles.closing}>
            <h2>The rest is best learned at the table</h2>
            <p>Three bots, no clock, and nobody watching.</p>
            <PlayBotsButton entry={entry} />
            <Problem>{entry.refusal?.message}</Problem>
          </div>
        </div>
      </div>
    </Page>
  );
}
