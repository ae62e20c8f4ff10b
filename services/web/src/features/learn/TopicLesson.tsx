import { t } from '@lingui/core/macro';
import { send } from '@/api/http/http';
import { useLimits } from '@/api/requests/rules';
import { UNTIL_IT_COMES, useLoaded } from '@/api/requests/useLoaded';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { stepsOf } from '@/game/lessons/lessons';
import { Steps } from '@/game/lessons/Steps';
import { topicName, type Topic } from '@/game/lessons/topics';
import { markSeen } from '@/game/lessons/useLessons';
import { optionsOfMode } from '@/game/modes/roomModes';
import { useHasSiege } from '@/game/modes/useHasSiege';
import { refusalText } from '@/game/refusals/refusalText';
import { Button } from '@/ui/Button';
import { Loading } from '@/ui/Placeholders';
import { Problem } from '@/ui/Problem';
import styles from './Course.module.css';

/** A room in which to try it. */
function optionsOf(topic: Topic): Parameters<ReturnType<typeof useEnterRoom>['playBots']>[0] {
  if (topic === 'hidden_bank') return { ...optionsOfMode('classic'), modules: [topic] };
  if (topic === 'time_bank')
    return { ...optionsOfMode('classic'), speed: 'normal', time_bank: true };
  return optionsOfMode(topic);
}

/** An older server has none of these lessons' rules, and is not asked. */
function useUsualRules(topic: Topic) {
  const { map, seats } = optionsOf(topic);
  const query = { map, seats, mode: topic === 'duel' ? topic : undefined };
  const load = () => send('get', '/ruleset', { params: { query } });
  return useLoaded(['/ruleset', query], useHasSiege() ? load : undefined, UNTIL_IT_COMES).value;
}

/** A lesson with the usual numbers, and a match against bots to try it in. */
export function TopicLesson({ topic }: { topic: Topic }) {
  const [rules, limits, entry] = [useUsualRules(topic), useLimits(), useEnterRoom()];
  if (!rules || !limits) return <Loading />;
  const play = () => {
    markSeen(topic);
    entry.playBots(optionsOf(topic));
  };
  return (
    <section className={styles.chapter}>
      <Steps label={topicName(topic)} steps={stepsOf(topic, { rules, limits })} />
      <Button
        tone="primary"
        size="large"
        icon="bot"
        disabled={entry.pending}
        className={styles.tryIt}
        onClick={play}
      >
        {t`Try it against bots`}
      </Button>
      <Problem>{refusalText(entry.refusal)}</Problem>
    </section>
  );
}
