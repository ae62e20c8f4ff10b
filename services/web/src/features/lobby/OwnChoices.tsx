import { t } from '@lingui/core/macro';
import { keepPlayerName } from '@/api/account/playerName';
import type { PlayerView, Refusal } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { ColourBadge } from '@/game/art/pictures';
import { sendReady } from '@/game/dice/seenCommitments';
import { CLASSIC_SEATS_MAX } from '@/game/options/terms';
import { refusalText } from '@/game/refusals/refusalText';
import { useSession } from '@/game/room/session';
import { COLOUR_NAMES, colourName, keysOf } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { CommitField } from '@/ui/CommitField';
import styles from './Seats.module.css';

function ColourPicker({ me }: { me: PlayerView }) {
  const { room, send } = useSession();
  const hasAll = room.settings.options.seats > CLASSIC_SEATS_MAX;
  const colours = keysOf(COLOUR_NAMES).slice(0, hasAll ? undefined : CLASSIC_SEATS_MAX);
  return (
    <div role="group" aria-label={t`Your colour`} className={styles.colours}>
      {colours.map((colour) => (
        <button
          key={colour}
          type="button"
          title={colourName(colour)}
          aria-pressed={colour === me.colour}
          disabled={room.players.some((player) => player.colour === colour && player.id !== me.id)}
          onClick={() => void send({ type: 'pick_colour', colour })}
        >
          <ColourBadge colour={colour} size={32} label={colourName(colour)} />
        </button>
      ))}
    </div>
  );
}

function statusText(startClosed: Refusal | null, isHost: boolean) {
  if (isHost) return refusalText(startClosed) ?? t`Everybody is ready.`;
  // The refusal suggests a bot, which only the host can add.
  if (startClosed?.code === 'too_few_players') return t`Waiting for more players.`;
  return refusalText(startClosed) ?? t`Waiting for the host to start.`;
}

export function OwnChoices({ me }: { me: PlayerView }) {
  const { room, isHost, send } = useSession();
  const limits = useLimits();
  const rename = async (name: string) => {
    const renamed = await send({ type: 'rename', name });
    // What an account calls itself is not for the next guest at this browser.
    if (renamed && me.user === null) keepPlayerName(name);
    return renamed;
  };
  return (
    <>
      <CommitField
        label={t`Your name and colour`}
        maxLength={limits?.name_chars}
        value={me.name}
        onCommit={rename}
      />
      <ColourPicker me={me} />
      <p className={styles.status}>{statusText(room.start_closed, isHost)}</p>
      <div className={styles.go}>
        <Button
          size="large"
          tone={me.ready ? 'plain' : 'primary'}
          onClick={() => void sendReady(room, send, !me.ready)}
        >
          {me.ready
            ? t({ context: 'a button that takes back “I’m ready”', message: 'Not ready' })
            : t`I’m ready`}
        </Button>
        {isHost && (
          <Button
            size="large"
            tone="gold"
            disabled={room.start_closed !== null}
            onClick={() => void send({ type: 'start' })}
          >
            {t`Start match`}
          </Button>
        )}
      </div>
    </>
  );
}
