import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { TournamentView } from '@/api/protocol';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Hint } from '@/ui/Hint';
import { Note } from '@/ui/Note';
import styles from './Standings.module.css';

export function RankingRules({ view }: { view: TournamentView }) {
  const [open, setOpen] = useState(false);
  const title = t`How ranks are decided`;
  return (
    <div className={styles.legend}>
      <Hint>{t`The marked figure puts an entrant ahead of the next. Choose a name for more.`}</Hint>
      <Button size="small" icon="help" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p>{t`Whoever came further ranks higher, and the finalists rank by the final. All other ties are broken by the preliminary rounds, in this order:`}</p>
          <ol className={styles.rules}>
            <li>{t`Wins: the tables that they won.`}</li>
            <li>{t`Points: those of all their tables, but at most ${{ target: view.points_to_win }} from each.`}</li>
            <li>{t`% of points: their part of each table’s points, added up. 10 of a table’s 25 points are 40%.`}</li>
            <li>{t`Lot: a number drawn on entering. The lower comes first.`}</li>
          </ol>
          <Note>{t`Whoever is absent from a table gets nothing for it, whatever the bot in their seat scores.`}</Note>
          {view.settings.options.seats === 2 && (
            <Note>{t`A bye counts as a win, with full points and a share of 50%.`}</Note>
          )}
        </Dialog>
      )}
    </div>
  );
}
