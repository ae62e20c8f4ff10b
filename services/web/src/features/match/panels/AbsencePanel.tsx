import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { useState } from 'react';
import type { AbsenceChoice, Pause, PlayerView } from '@/api/protocol';
import { PlayerName } from '@/game/room/PlayerName';
import { useSession } from '@/game/room/session';
import { useRoomTime } from '@/game/room/useRoomTime';
import { asClock } from '@/game/words/time';
import { keysOf } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { Confirm } from '@/ui/Dialog';
import { Hint } from '@/ui/Hint';
import { listOf } from '@/ui/language/formats';
import { Panel } from '@/ui/Panel';
import { Foldable } from './Foldable';
import styles from './panels.module.css';

const CHOICES: Record<AbsenceChoice, MessageDescriptor> = {
  wait: msg`Keep waiting`,
  seat_bot: msg`Seat a bot`,
  drop: msg`Go on without them`,
  end_match: msg`Stop the match`,
};

/** The choices that cannot be undone, and so are confirmed. */
const WARNINGS: Partial<Record<AbsenceChoice, Record<'question' | 'text', MessageDescriptor>>> = {
  drop: {
    question: msg`Go on without them?`,
    text: msg`They forfeit, and their pieces turn neutral.`,
  },
  end_match: {
    question: msg`Stop the match?`,
    text: msg`The match ends for everybody, with no winner.`,
  },
};

const DROP_FROM_TEAM = {
  question: msg`Go on without them?`,
  text: msg`They cannot come back, and a bot takes over for their team.`,
};

function PauseReason({ pause }: { pause: Pause }) {
  const { room } = useSession();
  const leftMs = pause.grace_ends_at - useRoomTime();
  const names = room.players
    .filter(({ id }) => pause.waiting_for.includes(id))
    .map(({ name }) => name);
  const [count, who] = [names.length, <b>{listOf(names)}</b>];
  return (
    <>
      <p>
        <Plural
          value={count}
          one={<Trans>{who} must act, but is away.</Trans>}
          other={<Trans>{who} must act, but are away.</Trans>}
        />
      </p>
      <Hint>
        {leftMs > 0
          ? t`The host can decide what to do in ${{ time: asClock(leftMs) }}.`
          : t`The time to return is over: the host decides what to do.`}
      </Hint>
    </>
  );
}

function HostChoices({ player }: { player: PlayerView }) {
  const { rules, send } = useSession();
  const [asking, setAsking] = useState<AbsenceChoice | null>(null);
  const who = <PlayerName name={player.name} colour={player.colour} />;
  const warning = asking && (asking === 'drop' && rules.teams ? DROP_FROM_TEAM : WARNINGS[asking]);
  const settle = (choice: AbsenceChoice) =>
    void send({ type: 'settle_absence', player: player.id, choice });
  return (
    <>
      <p>
        <Trans>{who} has not come back.</Trans>
      </p>
      <div className={styles.buttons}>
        {keysOf(CHOICES).map((choice) => (
          <Button
            key={choice}
            size="small"
            tone={choice === 'seat_bot' ? 'primary' : 'plain'}
            onClick={() => (WARNINGS[choice] ? setAsking(choice) : settle(choice))}
          >
            {t(CHOICES[choice])}
          </Button>
        ))}
      </div>
      {warning && (
        <Confirm
          title={t(warning.question)}
          action={t(CHOICES[asking])}
          onConfirm={() => settle(asking)}
          onClose={() => setAsking(null)}
        >
          {t(warning.text)}
        </Confirm>
      )}
    </>
  );
}

export function AbsencePanel() {
  const { room, pause, isHost } = useSession();
  const overdue = isHost ? room.players.filter((player) => player.overdue) : [];
  if (!pause && overdue.length === 0) return null;
  const title = pause ? t`The match is paused` : t`Somebody is away`;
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
