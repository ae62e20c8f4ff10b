// What this browser saw and sent before each match, to hold the server to it afterwards.
import { useEffect } from 'react';
import type { Command, MatchId, RoomInfo } from '@/api/protocol';
import { randomText } from '@/api/storage/randomText';
import { useSession } from '@/game/room/session';
import { readStoredList, useStoredList, writeStored } from '@/ui/stored';
import type { Claim } from './claim';

const KEY = 'witnessed';
const MATCHES_MAX = 200;

export interface SeenCommitment {
  /** The room, and the number of its match. */
  sitting: string;
  commitment: string;
  nonce?: string;
  /** Whether it went on to play. The nonce of somebody who left the lobby is rightly dropped. */
  seated?: boolean;
  match?: MatchId;
}

export const matchKeyOf = ({ code, match_number }: RoomInfo) => `${code}/${match_number}`;

function amend(sitting: string, change: (before?: SeenCommitment) => SeenCommitment | undefined) {
  const all = readStoredList<SeenCommitment>(KEY);
  const before = all.find((each) => each.sitting === sitting);
  const after = change(before);
  if (!after || after === before) return;
  const others = all.filter((each) => each !== before);
  writeStored(KEY, JSON.stringify([after, ...others].slice(0, MATCHES_MAX)));
}

/** Sets the ready mark with a fresh nonce, and remembers the commitment that it answers. */
export async function sendReady(
  room: RoomInfo,
  send: (command: Command) => Promise<boolean>,
  ready = true,
) {
  const [sitting, nonce] = [matchKeyOf(room), randomText()];
  const accepted = await send({ type: 'ready', ready, nonce });
  const { commitment } = room.proof;
  if (accepted) amend(sitting, () => ({ sitting, commitment, nonce: ready ? nonce : undefined }));
  return accepted;
}

/** Notes the commitment before the match, and later what is needed to judge it in the replay. */
export function useRememberCommitment() {
  const { room, me } = useSession();
  const seated = me !== null;
  const { stage, match_id: match } = room;
  const { commitment } = room.proof;
  const sitting = matchKeyOf(room);
  useEffect(() => {
    // The first commitment stands: a server that swaps it must not be able to rewrite the note.
    if (stage === 'waiting') amend(sitting, (before) => before ?? { sitting, commitment });
    else
      amend(
        sitting,
        (before) =>
          before && { ...before, seated: seated || before.seated, match: match ?? undefined },
      );
  }, [sitting, stage, commitment, seated, match]);
}

/** How a match is known where its dice are checked. */
export type MatchReference = Partial<Pick<SeenCommitment, 'sitting' | 'match'>>;

export function useSeenCommitment(
  { sitting, match }: MatchReference,
  claim: Claim,
): SeenCommitment | undefined {
  const all = useStoredList<SeenCommitment>(KEY);
  return (
    all.find((each) => each.sitting === sitting || (match && each.match === match)) ??
    all.find(
      ({ commitment, nonce }) =>
        commitment === claim.commitment || (nonce && claim.nonces.includes(nonce)),
    )
  );
}
