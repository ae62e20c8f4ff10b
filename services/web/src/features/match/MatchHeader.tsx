import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { MatchView } from '@/api/protocol';
import { Wordmark } from '@/game/art/Wordmark';
import { Chat } from '@/game/chat/Chat';
import { useChatEntries } from '@/game/chat/useChatEntries';
import { Commitment } from '@/game/dice/Commitment';
import { LessonsButton } from '@/game/lessons/LessonsButton';
import { useRoomTopics } from '@/game/lessons/useLessons';
import { Log } from '@/game/log/Log';
import { CopyWatchLink } from '@/game/room/CopyWatchLink';
import { LeaveButton } from '@/game/room/LeaveButton';
import { useSession } from '@/game/room/session';
import { SpectatorCount } from '@/game/room/SpectatorCount';
import { useTable } from '@/game/table/table';
import { turnLabel } from '@/game/words/counts';
import { PHASE_NAMES, TURN_KIND_NAMES } from '@/game/words/words';
import { Button, IconButton } from '@/ui/Button';
import { classes } from '@/ui/classes';
import { Confirm, Dialog } from '@/ui/Dialog';
import { LanguageMenu } from '@/ui/language/LanguageMenu';
import { useStored, writeStored } from '@/ui/stored';
import { Tag } from '@/ui/Tag';
import { ThemeSwitch } from '@/ui/ThemeSwitch';
import { useIsPhone } from '@/ui/useMediaQuery';
import { Bank } from './Bank';
import { DeckButton } from './DeckButton';
import { DevMark } from './dev/DevMark';
import { HelpChoices } from './hints/HelpChoices';
import { KEYS } from './keyboard/keys';
import { KeysDialog } from './keyboard/KeysDialog';
import { Legend } from './Legend';
import styles from './MatchHeader.module.css';
import { PauseButton } from './pause/PauseButton';
import { SettingsDialog } from './settings/SettingsDialog';
import { circumstancesOf } from './state/circumstances';
import { movesOf } from './state/legal';
import { TableButton } from './tournament/TableButton';

function SoundSwitch() {
  const muted = useStored('muted') !== null;
  return (
    <IconButton
      icon={muted ? 'soundOff' : 'soundOn'}
      label={muted ? t`Turn the sound on` : t`Turn the sound off`}
      onClick={() => writeStored('muted', muted ? null : 'yes')}
    />
  );
}

function ForfeitButton() {
  const { room } = useSession();
  const { match, play } = useTable();
  const [asking, setAsking] = useState(false);
  const [forfeit] = movesOf(match.legal, 'forfeit');
  // At a tournament's table it is the same as leaving.
  if (!forfeit || room.tournament) return null;
  return (
    <>
      <Button tone="quiet" icon="flag" title={t`Forfeit`} onClick={() => setAsking(true)}>
        {t`Forfeit`}
      </Button>
      {asking && (
        <Confirm
          title={t`Forfeit the match?`}
          action={t`Forfeit`}
          onConfirm={() => void play(forfeit)}
          onClose={() => setAsking(false)}
        >
          {t`Your pieces turn neutral and your hand returns to the bank. You can stay to watch.`}
        </Confirm>
      )}
    </>
  );
}

/** `onDone` is called after a tool whose result shows on the match itself. */
function Tools({ onDone }: { onDone?: () => void }) {
  const { dev } = useSession();
  const [open, setOpen] = useState<'legend' | 'keys' | 'settings' | null>(null);
  const close = () => setOpen(null);
  return (
    <>
      {!dev && <Commitment iconOnly />}
      <CopyWatchLink iconOnly />
      <SoundSwitch />
      <IconButton icon="sliders" label={t`Settings`} onClick={() => setOpen('settings')} />
      <PauseButton onAsked={onDone} />
      <LanguageMenu />
      <ThemeSwitch />
      <IconButton
        icon="keyboard"
        label={t`Keyboard`}
        aria-keyshortcuts={KEYS.help}
        onClick={() => setOpen('keys')}
      />
      <Button tone="quiet" icon="help" title={t`Legend`} onClick={() => setOpen('legend')}>
        {t`Legend`}
      </Button>
      <LessonsButton />
      <DeckButton />
      <ForfeitButton />
      <LeaveButton />
      {open === 'legend' && <Legend onClose={close} />}
      {open === 'settings' && <SettingsDialog onClose={close} />}
      {open === 'keys' && <KeysDialog onClose={close} />}
    </>
  );
}

/** On a phone, all that has no room of its own opens from three buttons. */
function PhoneTools() {
  const { room, chat_count, gallery_count } = useSession();
  const [open, setOpen] = useState<'log' | 'chat' | 'menu' | null>(null);
  const { entries } = useChatEntries();
  const written = { chat: chat_count, gallery: gallery_count };
  const [read, setRead] = useState(written);
  const unread = entries.some(({ side, number }) => number >= read[side]);
  if (open === 'chat' && unread) setRead(written);
  return (
    <>
      <IconButton icon="log" label={t`Log and bank`} onClick={() => setOpen('log')} />
      <IconButton
        icon="chat"
        tone={unread ? 'gold' : 'quiet'}
        label={unread ? t`Chat, with new messages` : t`Chat`}
        onClick={() => setOpen('chat')}
      />
      <IconButton icon="more" label={t`Menu`} onClick={() => setOpen('menu')} />
      {open && (
        <Dialog title={room.settings.name} onClose={() => setOpen(null)}>
          <div className={open === 'menu' ? styles.menu : styles.drawer}>
            {open === 'log' && <Bank />}
            {open === 'log' && <Log />}
            {open === 'chat' && <Chat />}
            {open === 'menu' && <Tools onDone={() => setOpen(null)} />}
            {open === 'menu' && <HelpChoices />}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Otherwise the panel beside the board says what else a win takes. */
const pointsAloneWin = ({ scenario }: MatchView) =>
  scenario?.name !== 'sea_forts' && scenario?.name !== 'great_works';

export function MatchHeader() {
  const { room, spectator_count, online, watching } = useSession();
  const table = useTable();
  const { match } = table;
  const target = match.points_to_win;
  const hasLessons = useRoomTopics().length > 0;
  const phone = useIsPhone();
  return (
    <header className={classes(styles.header, hasLessons && styles.withLessons)}>
      <Wordmark emblemOnly={phone} />
      {watching?.onTv && <Tag tone="gold" className={styles.tag}>{t`TV`}</Tag>}
      <h1 className={phone ? 'visually-hidden' : styles.room}>{room.settings.name}</h1>
      <p className={styles.progress}>
        {match.turn > 0 && <b>{turnLabel(match.turn)}</b>}
        <span>
          {circumstancesOf(table).cause ??
            t(
              match.turn_kind === 'full'
                ? PHASE_NAMES[match.phase]
                : TURN_KIND_NAMES[match.turn_kind],
            )}
        </span>
        {pointsAloneWin(match) && (
          <span className={styles.goal}>
            {table.rules.teams ? t`First team to ${target}` : t`First to ${target}`}
          </span>
        )}
      </p>
      {room.rated && <Tag tone="gold" className={styles.tag}>{t`Rated`}</Tag>}
      {room.played_on && (
        <Tag title={t`Played on from another match, and unrated`} className={styles.playedOn}>
          <span>{t`From a replay`}</span> <span>{t`Unrated`}</span>
        </Tag>
      )}
      {room.tournament && <TableButton table={room.tournament} />}
      <DevMark />
      <SpectatorCount count={spectator_count} />
      <span className={classes(styles.connection, online && styles.online)}>
        <span className={styles.status}>{online ? t`Connected` : t`Offline`}</span>
      </span>
      {phone ? <PhoneTools /> : <Tools />}
    </header>
  );
}
