import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import { useAccount } from '@/api/account/session';
import type { TournamentView } from '@/api/protocol';
import { useSiteTime } from '@/api/site/useSiteTime';
import { ActionButton } from '@/game/requests/ActionButton';
import { ConfirmActionDialog } from '@/game/requests/ConfirmButton';
import { TOURNAMENTS_PATH } from '@/game/routes/routes';
import { tournamentEditorPath } from '@/game/routes/tournamentPaths';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { Menu } from '@/ui/Menu';
import { Panel } from '@/ui/Panel';
import { isCheckInOpen, isOver } from '../live/facts';
import { AddEntrantsDialog } from './AddEntrantsDialog';
import { AnnounceDialog } from './AnnounceDialog';
import { organise } from './organise';
import styles from './organiser.module.css';

type Task = 'start' | 'announce' | 'add' | 'cancel' | 'delete';

async function deleteTournament(id: number) {
  await request('delete', '/tournaments/{id}', { params: { path: { id } } });
  navigate(TOURNAMENTS_PATH, { replace: true });
}

function TaskDialog(props: { task: Task; view: TournamentView; onClose: () => void }) {
  const { task, view, onClose } = props;
  const { id } = view;
  const now = useSiteTime();
  switch (task) {
    case 'announce':
      return <AnnounceDialog id={id} onClose={onClose} />;
    case 'add':
      return <AddEntrantsDialog view={view} onClose={onClose} />;
    case 'start':
      return (
        <ConfirmActionDialog
          question={t`Start the tournament now?`}
          label={t`Start now`}
          tone="primary"
          act={() => organise(id, { type: 'start' })}
          onClose={onClose}
        >
          {t`The first round is seated at once, and the options are then fixed.`}{' '}
          {isCheckInOpen(view, now) &&
            t`Whoever has not checked in is left out, and may enter late.`}
        </ConfirmActionDialog>
      );
    case 'cancel':
      return (
        <ConfirmActionDialog
          question={t`Call the tournament off?`}
          label={t`Call it off`}
          act={() => organise(id, { type: 'cancel' })}
          onClose={onClose}
        >
          {t`Any matches in play end, and nobody wins. This cannot be undone.`}
        </ConfirmActionDialog>
      );
    case 'delete':
      return (
        <ConfirmActionDialog
          question={t`Delete the tournament?`}
          label={t`Delete`}
          act={() => deleteTournament(id)}
          onClose={onClose}
        >
          {t`Its page, its entries and its results go for good.`}
        </ConfirmActionDialog>
      );
  }
}

export function OrganiserTools({ view }: { view: TournamentView }) {
  const { id, state, paused, settings } = view;
  const [task, setTask] = useState<Task>();
  const isOperator = useAccount()?.operator ?? false;
  const isOn = !isOver(view);
  const mayDelete = isOperator || state === 'cancelled' || view.rounds.length === 0;
  const seldom = [
    isOn && { label: t`Call it off`, icon: 'flag' as const, run: () => setTask('cancel') },
    mayDelete && { label: t`Delete`, icon: 'trash' as const, run: () => setTask('delete') },
  ];
  return (
    <Panel
      title={t`Organiser’s tools`}
      className={styles.panel}
      aside={seldom.some(Boolean) && <Menu label={t`More tools`} items={seldom} />}
    >
      <div className={styles.tools}>
        {state === 'upcoming' && (
          <>
            <Button tone="primary" icon="play" onClick={() => setTask('start')}>
              {t`Start now`}
            </Button>
            <Button icon="pencil" onClick={() => navigate(tournamentEditorPath(id))}>
              {t`Edit`}
            </Button>
          </>
        )}
        {isOn && (
          <ActionButton
            tone={paused ? 'gold' : 'plain'}
            icon={paused ? 'play' : 'pause'}
            act={() => organise(id, { type: paused ? 'resume' : 'pause' })}
          >
            {paused ? t`Resume` : t({ context: 'a tournament', message: 'Pause' })}
          </ActionButton>
        )}
        <Button icon="bell" onClick={() => setTask('announce')}>{t`Announce`}</Button>
        {settings.real_boards && view.entry_open && (
          <Button icon="plus" onClick={() => setTask('add')}>{t`Add entrants`}</Button>
        )}
      </div>
      {task && <TaskDialog task={task} view={view} onClose={() => setTask(undefined)} />}
    </Panel>
  );
}
