import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useEffect } from 'react';
import type { PlaceChoice, PlayerId } from '@/api/protocol';
import { PlayerName } from '@/game/room/PlayerName';
import { useSession } from '@/game/room/session';
import { ordinalOf } from '@/game/setup/positions';
import { playSound } from '@/game/sounds/sounds';
import { Button } from '@/ui/Button';
import { Notice } from '@/ui/Note';
import { useNotification } from '@/ui/notifications';
import { useTitle } from '@/ui/page/useTitle';
import { Panel } from '@/ui/Panel';
import { Countdown } from './Countdown';
import styles from './TableLobby.module.css';

interface PlaceChooserProps {
  choice: PlaceChoice;
  /** Told which place the pointer or the focus is on, for the board to pick out its start. */
  onConsider: (place: number | undefined) => void;
  className?: string;
}

function Name({ id }: { id: PlayerId }) {
  const player = useSession().room.players.find((each) => each.id === id);
  return player && <PlayerName name={player.name} colour={player.colour} />;
}

/** The places in the turn order, which the players take one after another. */
export function PlaceChooser({ choice, onConsider, className }: PlaceChooserProps) {
  const { room, me, busy, send } = useSession();
  const isChooser = choice.chooser === me?.id;
  const call = isChooser && t`Choose your place`;
  const title = call || t`Places are being chosen`;
  useTitle(title);
  useNotification(call, room.settings.name);
  useEffect(() => {
    if (isChooser) playSound('call');
  }, [isChooser]);

  const take = (place: number) => {
    onConsider(undefined);
    void send({ type: 'pick_place', place });
  };
  const who = <Name id={choice.chooser} />;
  return (
    <Panel title={title} aside={<Countdown label={t`Time left to choose`} />} className={className}>
      <div role="status">
        {isChooser ? (
          <Notice>{t`It is your turn. If the time runs out, you get the first place that is free.`}</Notice>
        ) : (
          <p className={styles.explanation}>
            <Trans>{who} is choosing. The best ranked choose first.</Trans>
          </p>
        )}
      </div>
      <ol aria-label={t`Turn order`} className={styles.places}>
        {choice.places.map((holder, place) => (
          <li
            key={place}
            className={styles.place}
            onPointerEnter={() => onConsider(place)}
            onPointerLeave={() => onConsider(undefined)}
          >
            {holder === null && isChooser ? (
              <Button
                tone="primary"
                aria-busy={busy}
                onFocus={() => onConsider(place)}
                onBlur={() => onConsider(undefined)}
                onClick={() => !busy && take(place)}
              >
                {t`Play ${{ ordinal: ordinalOf(place) }}`}
              </Button>
            ) : (
              <>
                <b className={styles.ordinal}>{ordinalOf(place)}</b>
                {holder === null ? (
                  <span className={styles.free}>{t`Still free`}</span>
                ) : (
                  <Name id={holder} />
                )}
              </>
            )}
          </li>
        ))}
      </ol>
      <p className={styles.explanation}>
        {room.settings.options.start === 'fair'
          ? t`Each place has the start with its number on the board.`
          : t`Camps are placed in this order and then in reverse, so the last player places two in a row.`}
      </p>
    </Panel>
  );
}
