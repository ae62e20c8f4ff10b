import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { PlayerView } from '@/api/protocol';
import { useHasAccounts } from '@/game/account/useHasAccounts';
import { ReportDialog } from '@/game/people/ReportButton';
import { PlayerName } from '@/game/room/PlayerName';
import { useSession } from '@/game/room/session';
import { Button } from '@/ui/Button';
import { Menu, type MenuItem } from '@/ui/Menu';
import styles from './Chat.module.css';
import { playerSpeaker } from './entries';
import { mute, unmute, useMutes } from './mutes';

interface MuteOrReportProps {
  player: PlayerView;
  /** Behind one small button, where a row has no room for two. */
  asMenu?: boolean;
}

function Choices({ player: { id, name, colour }, asMenu }: MuteOrReportProps) {
  const room = useSession().room.code;
  const [reporting, setReporting] = useState(false);
  const who = { room, speaker: playerSpeaker(id), name };
  const isMuted = useMutes(room).some(({ speaker }) => speaker === who.speaker);
  const items: MenuItem[] = [
    isMuted
      ? { label: t`Show messages from ${name}`, icon: 'chat', run: () => unmute(who) }
      : { label: t`Hide messages from ${name}`, icon: 'mute', run: () => mute(who) },
  ];
  if (useHasAccounts())
    items.push({ label: t`Report ${name}`, icon: 'flag', run: () => setReporting(true) });
  const label = t`Hide or report messages from ${name}`;
  return (
    <>
      {asMenu ? (
        <Menu label={label} title={label} icon="flag" size="small" items={items} />
      ) : (
        <div className={styles.choices}>
          {items.map(({ label, icon, run }, index) => (
            <Button key={index} icon={icon} onClick={run}>
              {label}
            </Button>
          ))}
        </div>
      )}
      {reporting && (
        <ReportDialog
          subject={{ type: 'player', room, player: id }}
          onClose={() => setReporting(false)}
        >
          <PlayerName name={name} colour={colour} />
        </ReportDialog>
      )}
    </>
  );
}

/** Nothing for a bot, or for the viewer's own seat. */
export function MuteOrReport(props: MuteOrReportProps) {
  const { me } = useSession();
  return !props.player.bot && props.player.id !== me?.id && <Choices {...props} />;
}
