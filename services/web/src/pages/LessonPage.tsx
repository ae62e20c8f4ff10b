import { t } from '@lingui/core/macro';
import styles from '@/features/learn/Course.module.css';
import { LessonList, topicSentence } from '@/features/learn/LessonList';
import { TopicLesson } from '@/features/learn/TopicLesson';
import { topicName, TOPICS } from '@/game/lessons/topics';
import { LEARN_PATH, lessonPath } from '@/game/routes/routes';
import { Link } from '@/ui/Link';
import { MessagePage, Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageHeading';

export function LessonPage({ name }: { name: string }) {
  const topic = TOPICS.find((each) => lessonPath(each) === lessonPath(name));
  if (!topic) return <MessagePage icon="help" title={t`There is no such page`} />;
  return (
    <Page>
      <div className={styles.single}>
        <PageTitle title={topicName(topic)} lead={topicSentence(topic)} className={styles.title}>
          <Link href={LEARN_PATH}>{t`Learn the base game`}</Link>
        </PageTitle>
        <TopicLesson key={topic} topic={topic} />
        <section className={styles.chapter}>
          <h2>{t`More ways to play`}</h2>
          <LessonList except={topic} />
        </section>
      </div>
    </Page>
  );
}
