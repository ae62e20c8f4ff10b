import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import { tournamentPath } from '@/game/routes/tournamentPaths';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';

type TournamentButtonProps = { tournament: number } & ComponentProps<typeof Button>;

/** The way from a table to its tournament. */
export function TournamentButton({ tournament, children, ...button }: TournamentButtonProps) {
  return (
    <Button icon="trophy" onClick={() => navigate(tournamentPath(tournament))} {...button}>
      {children ?? t`Back to the tournament`}
    </Button>
  );
}
