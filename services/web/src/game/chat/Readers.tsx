import { t } from '@lingui/core/macro';
import { ColourBadge } from '@/game/art/pictures';
import { listOf } from '@/ui/language/formats';
import styles from './Chat.module.css';
import { useTeamChat } from './useTeamChat';

/** Chooses, and shows, who will read the next line. */
export function Readers() {
  const team = useTeamChat();
  if (!team) return null;
  return (
    <div role="group" aria-label={t`Who reads your message`} className={styles.readers}>
      <button type="button" aria-pressed={!team.isOn} onClick={() => team.turn(false)}>
        {t`To everybody`}
      </button>
      <button
        type="button"
        aria-pressed={team.isOn}
        title={listOf(team.members.map(({ name }) => name))}
        className={styles.toTeam}
        onClick={() => team.turn(true)}
      >
        {t`To my team`}
        <span aria-hidden>
          {team.members.map(({ id, colour }) => (
            <ColourBadge key={id} colour={colour} size={13} />
          ))}
        </span>
      </button>
    </div>
  );
}
