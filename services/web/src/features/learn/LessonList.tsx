import { t } from '@lingui/core/macro';
import { BankPiles, Display } from '@/game/lessons/pictures/Display';
import { topicName, TOPICS, type Topic } from '@/game/lessons/topics';
import { ModePicture } from '@/game/modePictures/ModePicture';
import { modeSentence } from '@/game/modes/modeSentences';
import { lessonPath } from '@/game/routes/routes';
import { Link } from '@/ui/Link';
import { Icon } from '@/ui/Picture';
import styles from './LessonList.module.css';

export function topicSentence(topic: Topic): string {
  if (topic === 'hidden_bank') return t`Nobody sees how much the bank has left.`;
  if (topic === 'time_bank') return t`One stock of time, to spend on the turns that need it.`;
  return modeSentence(topic);
}

function Cover({ topic }: { topic: Topic }) {
  if (topic === 'hidden_bank') return <BankPiles hidden piles={[1, 1, 1, 1, 1]} />;
  if (topic !== 'time_bank') return <ModePicture mode={topic} className={styles.scene} />;
  return (
    <Display>
      <Icon name="hourglass" size="4em" />
      <Icon name="plus" size="2em" />
      <Icon name="clock" size="4em" />
    </Display>
  );
}

/** A link to each lesson, but for the one that is being read. */
export function LessonList({ except }: { except?: Topic }) {
  return (
    <ul className={styles.list}>
      {TOPICS.filter((topic) => topic !== except).map((topic) => (
        <li key={topic}>
          <Link href={lessonPath(topic)} className={styles.lesson}>
            <div aria-hidden className={styles.cover}>
              <Cover topic={topic} />
            </div>
            <b>{topicName(topic)}</b> <span>{topicSentence(topic)}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
