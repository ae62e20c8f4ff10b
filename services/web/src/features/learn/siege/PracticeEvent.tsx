import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Dice, EventFace, SiegeRules, Track } from '@/api/protocol';
import { DiePicture } from '@/game/art/pictures';
import { EventDiePicture, TrackPicture } from '@/game/art/siegePictures';
import { EVENT_DIE } from '@/game/siege/eventDie';
import { trackName, TRACKS } from '@/game/siege/words';
import { Button } from '@/ui/Button';
import type { SiegeLessonProps } from '../parts/Lesson';
import { rollDie } from '../parts/practice';
import { RollScene, Yield } from '../parts/PracticeRoll';
import { drawsUpTo } from './practice';
import styles from './practice.module.css';

const LEVELS: Record<Track, number> = { lore: 1, barter: 3, arms: 0 };
const DIE = 38;

interface Roll {
  dice: Dice;
  face: EventFace;
  stepsLeft: number;
}

function rollAfter({ stepsLeft }: Roll, { horde_steps }: SiegeRules): Roll {
  const face = EVENT_DIE[rollDie() - 1] ?? 'horde';
  const before = stepsLeft === 0 ? horde_steps : stepsLeft;
  return { dice: [rollDie(), rollDie()], face, stepsLeft: face === 'horde' ? before - 1 : before };
}

function eventText({ dice: [red], face, stepsLeft }: Roll, siege: SiegeRules): string {
  if (face === 'horde')
    return stepsLeft === 0
      ? t`The Horde arrives, and attacks.`
      : plural(stepsLeft, {
          one: 'The Horde comes nearer, and is # step away.',
          other: 'The Horde comes nearer, and is # steps away.',
        });
  const [track, level] = [trackName(face), LEVELS[face]];
  const most = drawsUpTo(level, siege);
  if (level === 0) return t`${track}: with no level there, you draw no Boon.`;
  return red <= most
    ? t`${track}, red ${red}: you draw a Boon, since level ${level} draws up to red ${most}.`
    : t`${track}, red ${red}: no Boon, since level ${level} draws only up to red ${most}.`;
}

export function PracticeEvent({ rules, siege }: SiegeLessonProps) {
  const [roll, setRoll] = useState<Roll>({
    dice: [2, 6],
    face: 'lore',
    stepsLeft: siege.horde_steps,
  });
  const [red, other] = roll.dice;
  return (
    <RollScene sum={red + other}>
      <div className={styles.practice}>
        <p className={styles.row}>
          <b>{t`Your levels:`}</b>
          {TRACKS.map((track) => (
            <span key={track}>
              <TrackPicture track={track} size={22} /> {trackName(track)} {LEVELS[track]}{' '}
            </span>
          ))}
        </p>
        <div className={styles.row}>
          <span>
            <DiePicture red face={red} size={DIE} />
            <DiePicture face={other} size={DIE} />
            <EventDiePicture face={roll.face} size={DIE} />
          </span>
          <Button tone="gold" onClick={() => setRoll(rollAfter(roll, siege))}>
            {t`Try a roll`}
          </Button>
        </div>
        <div role="status" className={styles.outcome}>
          <p>{eventText(roll, siege)}</p>
          <p>
            <Yield sum={red + other} rules={rules} />
          </p>
        </div>
      </div>
    </RollScene>
  );
}
