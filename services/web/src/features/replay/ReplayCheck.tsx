import { useMemo } from 'react';
import type { MatchSummary } from '@/api/protocol';
import { FOREVER, useAccountKey, useLoaded } from '@/api/requests/useLoaded';
import { claimOf } from '@/game/dice/claim';
import { DiceCheck } from '@/game/dice/DiceCheck';
import { readRecords } from '@/game/dice/recordFile';
import { fetchRecord } from './fetchRecord';
import type { Recording } from './parts/recording';

/** Only a match's record tells in which order its players joined. */
async function fetchSeating(id: string) {
  const [record] = readRecords(await (await fetchRecord(id)).text());
  return (record && 'claim' in record && record.claim.seating) || null;
}

interface ReplayCheckProps {
  summary: MatchSummary;
  /** Whole, and with all hands. */
  recording: Recording;
}

/** The proof of chance for the very moves that the replay shows. */
export function ReplayCheck({ summary, recording }: ReplayCheckProps) {
  const { id, proof, options, players, played_on: playedOn } = summary;
  const { value: seating, pending } = useLoaded(
    useAccountKey('seating', id),
    async () => (summary.tournament ? ('assigned' as const) : fetchSeating(id)),
    FOREVER,
  );
  const claim = useMemo(
    () =>
      claimOf({
        proof,
        options,
        board: recording.board,
        seats: players.length,
        steps: recording.frames.map(({ step }) => step),
        seating: seating ?? undefined,
        from: playedOn?.moves,
      }),
    [proof, options, players, recording, seating, playedOn],
  );
  return claim && !pending && <DiceCheck claim={claim} reference={{ match: id }} />;
}
