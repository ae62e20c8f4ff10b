import { t } from '@lingui/core/macro';
import type { TournamentView } from '@/api/protocol';
import { tournamentPath } from '@/game/routes/tournamentPaths';
import { ScannableLink } from '@/game/sharing/ScannableLink';
import { setQueryField, useQueryField } from '@/ui/history';
import { Panel } from '@/ui/Panel';
import { Tabs } from '@/ui/Tabs';
import { useIsPhone } from '@/ui/useMediaQuery';
import { Entry } from './entry/Entry';
import { useJoinCode } from './live/useJoinCode';
import { OrganiserTools } from './organiser/OrganiserTools';
import { About } from './overview/About';
import { Announcements } from './overview/Announcements';
import { Heading } from './overview/Heading';
import { LinkNote } from './overview/LinkNote';
import { Podium } from './overview/Podium';
import { Progress } from './overview/Progress';
import { Standings } from './standings/Standings';
import { standingsName } from './standings/words';
import { Tables } from './tables/Tables';
import styles from './Tournament.module.css';

const PARTS = { standings: Standings, tables: Tables, about: About };

type Part = keyof typeof PARTS;

const partNames = ({ rounds }: TournamentView): Partial<Record<Part, string>> => ({
  standings: rounds.length > 0 ? standingsName() : t`Entrants`,
  ...(rounds.length > 0 && { tables: t`Tables` }),
  about: t`Details`,
});

/** One part at a time, which is also all that the phone then asks the server for. */
function OnPhone({ view }: { view: TournamentView }) {
  const chosen = useQueryField('show');
  const choose = (value: string | null) => setQueryField('show', value);
  const names = partNames(view);
  const part = chosen && Object.hasOwn(names, chosen) ? (chosen as Part) : 'standings';
  const Shown = PARTS[part];
  return (
    <>
      {view.podium.length > 0 ? <Podium podium={view.podium} /> : <Progress view={view} />}
      <Announcements announcements={view.announcements} />
      <Entry view={view} />
      {view.may_organise && <OrganiserTools view={view} />}
      <div className={styles.tabbed}>
        <Tabs
          label={t`Parts of the tournament`}
          names={names as Record<Part, string>}
          current={part}
          className={styles.stack}
          onChange={choose}
        >
          <Shown view={view} />
        </Tabs>
      </div>
    </>
  );
}

function OnDesktop({ view }: { view: TournamentView }) {
  const joinCode = useJoinCode(view);
  const names = partNames(view);
  const panel = (part: Part) => {
    const [title, Shown] = [names[part], PARTS[part]];
    return (
      title && (
        <Panel title={title}>
          <Shown view={view} />
        </Panel>
      )
    );
  };
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <Progress view={view} />
        <Entry view={view} />
        {view.may_organise && <OrganiserTools view={view} />}
        {panel('about')}
      </div>
      <div className={styles.stack}>
        <Announcements announcements={view.announcements} />
        <Podium podium={view.podium} />
        <div className={view.state === 'upcoming' ? styles.withLink : styles.halves}>
          {panel('standings')}
          {panel('tables')}
          {view.state === 'upcoming' && (
            <Panel title={t`Invite players`}>
              <LinkNote view={view} />
              <ScannableLink path={tournamentPath(view.id, joinCode)} />
            </Panel>
          )}
        </div>
      </div>
    </div>
  );
}

export function Tournament({ view }: { view: TournamentView }) {
  const Body = useIsPhone() ? OnPhone : OnDesktop;
  return (
    <>
      <Heading view={view} />
      <Body view={view} />
    </>
  );
}
