import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useAccount } from '@/api/account/session';
import type { Place } from '@/api/protocol';
import { useSite } from '@/api/site/useSite';
import { roomPath } from '@/game/routes/routes';
import { turnLabel } from '@/game/words/counts';
import { Button } from '@/ui/Button';
import { asDate } from '@/ui/dates';
import { Hint } from '@/ui/Hint';
import { navigate } from '@/ui/history';
import { asFacts } from '@/ui/language/formats';
import { Panel } from '@/ui/Panel';
import { Tag } from '@/ui/Tag';
import { GiveUpButton } from './GiveUpButton';
import styles from './LiveRooms.module.css';
import { PlayerNames } from './PlayerNames';
import { useUnfinished } from './useUnfinished';

/** More would push the public rooms out of sight. */
const SHOWN_AT_FIRST = 6;

function StateTag({ place: { stage, awaited, aside_until } }: { place: Place }) {
  if (aside_until !== undefined) return <Tag>{t({ context: 'state', message: 'Put aside' })}</Tag>;
  if (awaited) return <Tag tone="gold">{t`Your move`}</Tag>;
  return <Tag tone="good">{stage === 'waiting' ? t`Lobby` : t`In play`}</Tag>;
}

function OwnRoom({ place }: { place: Place }) {
  const { code, name, player_names, awaited, turn, aside_until: until } = place;
  const isAside = until !== undefined;
  return (
    <li className={styles.room}>
      <div className={styles.text}>
        <b>
          <StateTag place={place} /> <bdi>{name}</bdi>
        </b>
        <PlayerNames names={player_names} />
        <span className={styles.detail}>
          {asFacts([
            turn !== undefined && turnLabel(turn),
            isAside && t`Kept until ${{ day: asDate(until, { day: 'numeric', month: 'short' }) }}`,
          ])}
        </span>
      </div>
      {isAside && <GiveUpButton place={place} />}
      <Button
        tone={awaited && !isAside ? 'gold' : 'primary'}
        aria-label={t`Return: ${name}`}
        onClick={() => navigate(roomPath(code))}
      >
        {t`Return`}
      </Button>
    </li>
  );
}

/** Unfinished matches: the account's, on whichever device they were begun, and this browser's. */
export function OwnRooms() {
  const places = useUnfinished();
  const [account, site] = [useAccount(), useSite()];
  const [showsAll, setShowsAll] = useState(false);
  const count = places.length;
  if (count === 0) return null;
  const couldSignIn = !account && site?.accounts;
  return (
    <Panel
      title={t`Your matches`}
      aside={
        count > SHOWN_AT_FIRST && (
          <Button tone="quiet" size="small" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? t`Show fewer` : t`Show all ${count}`}
          </Button>
        )
      }
    >
      <ul className={styles.rooms}>
        {places.slice(0, showsAll ? count : SHOWN_AT_FIRST).map((place) => (
          <OwnRoom key={place.code} place={place} />
        ))}
      </ul>
      {couldSignIn && places.some((place) => place.aside_until) && (
        <Hint>{t`Only this browser holds these seats. If you begin a match with an account, you can return to it on any device.`}</Hint>
      )}
    </Panel>
  );
}
