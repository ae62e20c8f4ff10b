import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { request } from '@/api/account/request';
import type {
  MapInfo,
  PlanTournament,
  TournamentLimits,
  TournamentSettings,
  TournamentView,
} from '@/api/protocol';
import { reloadQueries } from '@/api/requests/queryClient';
import { tournamentPath } from '@/game/routes/tournamentPaths';
import { navigate, useQueryField } from '@/ui/history';
import { PageTitle } from '@/ui/page/PageHeading';
import { keepTournament } from '../live/useTournament';
import { suggestedStart } from './localTime';
import styles from './Plan.module.css';
import { PlanForm } from './PlanForm';

function show(view: TournamentView) {
  keepTournament(view);
  reloadQueries('/tournaments');
  navigate(tournamentPath(view.id), { replace: true });
}

export function NewTournament({ limits }: { limits: TournamentLimits }) {
  const club = useQueryField('club');
  const league = useQueryField('league');
  const [initial] = useState((): TournamentSettings => ({
    ...limits.defaults,
    starts_at: suggestedStart(Date.now()),
    options: { ...limits.defaults.options, speed: limits.defaults.options.speed ?? 'normal' },
    ...(Number(club) > 0 && { club: Number(club), league: Number(league) || null, access: 'club' }),
  }));
  const create = (body: PlanTournament) => request('post', '/tournaments', { body }).then(show);
  return (
    <div className={styles.narrow}>
      <PageTitle
        title={t`Create a tournament`}
        lead={t`You get a link to share. From its start, the tournament runs by itself.`}
      />
      <PlanForm
        initial={initial}
        limits={limits}
        label={t`Create the tournament`}
        onSubmit={create}
      />
    </div>
  );
}

/** As much as a view tells of a map that was given as a file. The server checks the rest. */
const keptMapOf = ({ settings, map_title, points_to_win, modes }: TournamentView): MapInfo => ({
  name: 'custom',
  title: map_title,
  seats: settings.options.seats,
  points_to_win,
  has_sea: modes.includes('shores'),
  has_frame: settings.options.harbors === 'frame',
});

export function EditTournament({
  view,
  limits,
}: {
  view: TournamentView;
  limits: TournamentLimits;
}) {
  const save = (body: PlanTournament) =>
    request('put', '/tournaments/{id}', { params: { path: { id: view.id } }, body }).then(show);
  return (
    <div className={styles.narrow}>
      <PageTitle title={t`Edit the tournament`} />
      <PlanForm
        initial={view.settings}
        keptMap={view.settings.options.map === 'custom' ? keptMapOf(view) : undefined}
        limits={limits}
        label={t`Save`}
        onSubmit={save}
      />
    </div>
  );
}
