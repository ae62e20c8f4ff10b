import { useState } from 'react';
import type { AbsenceChoice, Pause, PlayerView } from '@/api/protocol';
import { PlayerName } from '@/game/room/PlayerName';
import { useSession } from '@/game/room/session';
import { useServerTime } from '@/game/room/useServerTime';
import { asClock } from '@/game/words/time';
import { keysOf, listOf } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { Confirm } from '@/ui/Dialog';
import { Panel } from '@/ui/Panel';
import styles from './panels.module.css';
import { Foldable } from './Foldable';

const CHOICES: Record<AbsenceChoice, string> = {
  wait: 'Keep waiting',
  seat_bot: 'Seat a bot',
  drop: 'Go on without them',
  end_match: 'End the match',
};

/** The choices that cannot be undone, and so are confirmed. */
const WARNINGS: Partial<Record<AbsenceChoice, string>> = {
  drop: 'They forfeit, and their pieces turn neutral.',
  end_match: 'The match ends for everybody, with no winner.',
};

function PauseReason({ pause }: { pause: Pause }) {
  const { room } = useSession();
  const leftMs = pause.grace_ends_at - useServerTime();
  const names = room.players
    .filter(({ id }) => pause.waiting_for.includes(id))
    .map(({ name }) => name);
  return (
    <>
      <p>
        <b>{listOf(names)}</b> must act, but {names.length > 1 ? 'are' : 'is'} away.
      </p>
      <p className={styles.hint}>
        {leftMs > 0
          ? `The host can decide what to do in ${asClock(leftMs)}.`
          : 'The time to return is over: the host decides what to do.'}
      </p>
    </>
  );
}

function HostChoices({ player }: { player: PlayerView }) {
  const { send } = useSession();
  const [asking, setAsking] = useState<AbsenceChoice | null>(null);
  const settle = (choice: AbsenceChoice) =>
    void send({ type: 'settle_absence', player: player.id, choice });
  return (
    <>
      <p>
        <PlayerName name={player.name} colour={player.colour} /> has not come back.
      </p>
      <div className={styles.buttons}>
        {keysOf(CHOICES).map((choice) => (
          <Button
            key={choice}
            size="small"
            tone={choice === 'seat_bot' ? 'primary' : 'plain'}
            onClick={() => (WARNINGS[choice] ? setAsking(choice) : settle(choice))}
          >
            {CHOICES[choice]}
          </Button>
        ))}
      </div>
      {asking && (
        <Confirm
          title={`${CHOICES[asking]}?`}
          action={CHOICES[asking]}
          onConfirm={() => settle(asking)}
          onClose={() => setAsking(null)}
        >
          {WARNINGS[asking]}
        </Confirm>
      )}
    </>
  );
}

export function AbsencePanel() {
  const { room, pause, isHost } = useSession();
  const overdue = isHost ? room.players.filter((player) => player.overdue) : [];
  if (!pause && overdue.length === 0) return null;
  const title = pause ? 'The match is paused' : 'Somebody is away';
  return (
    <Foldable summary={title}>
      <Panel title={title} compact>
        {pause && <PauseReason pause={pause} />}
        {overdue.map((player) => (
          <HostChoices key={player.id} player={player} />
        ))}
      </Panel>
    </Foldable>
  );
}
