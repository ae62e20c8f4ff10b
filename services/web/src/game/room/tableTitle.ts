import type { TournamentRoom } from '@/api/protocol';
import { roundName, tableName } from '@/game/tournaments/words';
import { asFacts } from '@/ui/language/formats';

/** "Round 2 · Table 5". A final has only the one. */
export const tableTitle = ({ id, kind }: TournamentRoom) =>
  asFacts([roundName(kind, id.round), kind !== 'final' && tableName(id.table)]);
