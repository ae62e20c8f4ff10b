import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { RoundSummary, TournamentView } from '@/api/protocol';
import { tournamentPath } from '@/game/routes/tournamentPaths';
import { entrantCount, roundName } from '@/game/tournaments/words';
import { IconButton } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { useTitle } from '@/ui/page/useTitle';
import { Panel } from '@/ui/Panel';
import { QrCode } from '@/ui/QrCode';
import { useWakeLock } from '@/ui/useWakeLock';
import { useJoinCode } from './live/useJoinCode';
import { useStandings, useTables } from './live/useLivePage';
import { useTurningPages } from './live/useTurningPages';
import { Announcements } from './overview/Announcements';
import { Podium } from './overview/Podium';
import { Progress } from './overview/Progress';
import styles from './Projector.module.css';
import { EntrantGrid } from './standings/EntrantGrid';
import { StandingsTable } from './standings/StandingsTable';
import { standingsName } from './standings/words';
import { TableCard } from './tables/TableCard';

// All sizes follow the screen's height, so the same numbers fit on any.
const ENTRANTS_SHOWN = 40;
const RANKS_SHOWN = 11;
const tablesShown = (seats: number) => (seats > 4 ? 4 : seats > 2 ? 6 : 8);

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

function Ranking({ view }: { view: TournamentView }) {
  const hasStarted = view.rounds.length > 0;
  const [offset, setOffset] = useState(0);
  const page = useStandings(view, { offset, limit: hasStarted ? RANKS_SHOWN : ENTRANTS_SHOWN });
  useTurningPages(page, setOffset);
  const List = hasStarted ? StandingsTable : EntrantGrid;
  return (
    <Panel
      title={hasStarted ? standingsName() : entrantCount(view.entrant_count)}
      className={styles.panel}
    >
      {page.value && <List view={view} standings={page.value.items} />}
    </Panel>
  );
}

function Round({ view, round }: { view: TournamentView; round: RoundSummary }) {
  const [offset, setOffset] = useState(0);
  const page = useTables(view, round, { offset, limit: tablesShown(view.settings.options.seats) });
  useTurningPages(page, setOffset);
  return (
    <Panel title={roundName(round.kind, round.number)} className={styles.panel}>
      <ul className={styles.tables}>
        {page.value?.items.map((table) => (
          <TableCard key={table.number} view={view} table={table} />
        ))}
      </ul>
    </Panel>
  );
}

/** The tournament for a whole room to read, with nobody at the keyboard. */
export function Projector({ view: own }: { view: TournamentView }) {
  const view = { ...own, you: null };
  const { id, settings, rounds, podium } = view;
  const joinCode = useJoinCode(view);
  const path = tournamentPath(id, joinCode);
  const letsIn = view.entry_open && (settings.access !== 'invitation' || joinCode !== null);
  const round = rounds.at(-1);
  useTitle(settings.name);
  useWakeLock();
  return (
    <main className={round ? styles.started : styles.waiting}>
      <div className={styles.side}>
        <h1 dir="auto">{settings.name}</h1>
        <Progress view={view} />
        <Announcements announcements={view.announcements.slice(-1)} />
        <figure className={styles.code}>
          <QrCode text={location.origin + path} label={t`QR code of the link`} />
          <figcaption>{letsIn ? t`Scan to enter` : t`Scan to follow`}</figcaption>
        </figure>
      </div>
      <Ranking key={view.state} view={view} />
      {podium[0] ? (
        <div className={styles.podium}>
          <h2>{t`${{ name: podium[0].name }} wins the tournament!`}</h2>
          <Podium podium={podium} />
        </div>
      ) : (
        round && <Round key={round.number} view={view} round={round} />
      )}
      <div className={styles.controls}>
        {document.fullscreenEnabled && (
          <IconButton icon="fit" label={t`Full screen`} onClick={() => void toggleFullScreen()} />
        )}
        <IconButton icon="close" label={t`Back to the tournament`} onClick={() => navigate(path)} />
      </div>
    </main>
  );
}
