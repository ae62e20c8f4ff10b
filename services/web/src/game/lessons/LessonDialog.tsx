import { t } from '@lingui/core/macro';
import { Fragment } from 'react';
import { useSession } from '@/game/room/session';
import { Dialog } from '@/ui/Dialog';
import { asFacts } from '@/ui/language/formats';
import { Notice } from '@/ui/Note';
import { Steps } from './Steps';
import styles from './Steps.module.css';
import { topicName, type Topic } from './topics';
import { useRoomSteps } from './useRoomSteps';

function RoomLesson({ topic }: { topic: Topic }) {
  return <Steps label={topicName(topic)} steps={useRoomSteps(topic)} />;
}

export function LessonDialog({ topics, onClose }: { topics: Topic[]; onClose: () => void }) {
  const { match, me } = useSession();
  const isAwaited = match?.awaited.some((seat) => seat === me?.seat);
  return (
    <Dialog title={asFacts(topics.map(topicName))} wide onClose={onClose}>
      {isAwaited && (
        <Notice role="alert" className={styles.pinned}>{t`The table is waiting for you.`}</Notice>
      )}
      {topics.map((topic) => (
        <Fragment key={topic}>
          {topics.length > 1 && <h3>{topicName(topic)}</h3>}
          <RoomLesson topic={topic} />
        </Fragment>
      ))}
    </Dialog>
  );
}
