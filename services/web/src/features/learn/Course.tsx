import type { MessageDescriptor } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { useEffect, type ComponentType, type ReactNode } from 'react';
import type { Mode } from '@/api/protocol';
import { PlayBotsButton } from '@/game/entry/PlayBotsButton';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { refusalText } from '@/game/refusals/refusalText';
import { PageHeading } from '@/ui/page/PageHeading';
import { Loading } from '@/ui/Placeholders';
import { Problem } from '@/ui/Problem';
import styles from './Course.module.css';

export interface Chapter<Props> {
  id: string;
  title: MessageDescriptor;
  Body: ComponentType<Props>;
}

interface CourseProps<Props> {
  mode: Mode;
  title: string;
  lead: string;
  /** A link to the other course. */
  other: ReactNode;
  chapters: Chapter<Props>[];
  /** What each chapter is given. Undefined until the server's rules have come. */
  given: Props | undefined;
}

/** Numbered chapters, which end in a match against bots. */
export function Course<Props extends object>({
  mode,
  title,
  lead,
  other,
  chapters,
  given,
}: CourseProps<Props>) {
  const entry = useEnterRoom();
  const isLoaded = given !== undefined;
  // The browser looked for the link's chapter before there was one.
  useEffect(() => {
    if (isLoaded) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [isLoaded]);

  return (
    <div className={styles.learn}>
      <PageHeading title={title} lead={lead} className={styles.intro}>
        {other}
      </PageHeading>
      <nav aria-label={t`Chapters`} className={styles.contents}>
        {chapters.map(({ id, title }, index) => (
          <a key={id} href={`#${id}`}>
            <span className={styles.number}>{index + 1}</span> {t(title)}
          </a>
        ))}
      </nav>
      <div className={styles.chapters}>
        {chapters.map(({ id, title, Body }, index) => (
          <section key={id} id={id} aria-label={t(title)} className={styles.chapter}>
            <h2>
              <span className={styles.number}>{index + 1}</span> {t(title)}
            </h2>
            {given ? <Body {...given} /> : <Loading />}
          </section>
        ))}
        <div className={styles.closing}>
          <h2>{t`The rest is best learned at the table`}</h2>
          <p>{t`Three bots, no clock, and nobody watching.`}</p>
          <PlayBotsButton entry={entry} mode={mode} />
          <Problem>{refusalText(entry.refusal)}</Problem>
        </div>
      </div>
    </div>
  );
}
