// How the board would look after a move of Siege, or an answer to a prompt, that is not yet confirmed.
import type { Boon, Corner, Move, Target, Track } from '@/api/protocol';
import { cornerPoint } from '@/game/board/geometry';
import type { PlacedPiece } from '@/game/board/Pieces';
import { placeOf, wayOf } from '@/game/board/places';
import type { PlacedGuard, SiegePiece } from '@/game/board/siegeSpots';
import { faded, peddlerOf, type Arrangement } from './arrangement';
import { ownership } from './pieces';
import { placedGuard } from './siegePieces';
import type { SeatedPlayer, Table } from './table';

const adding = (now: Arrangement, piece: SiegePiece): Arrangement => ({
  ...now,
  siegePieces: [...now.siegePieces, piece],
});

const withGuard = (
  now: Arrangement,
  at: Corner,
  change: (guard: PlacedGuard) => Partial<PlacedGuard>,
): Arrangement => ({
  ...now,
  siegePieces: now.siegePieces.map((piece) =>
    piece.kind === 'guard' && piece.at === at ? { ...piece, ...change(piece) } : piece,
  ),
});

const promoted = (now: Arrangement, at: Corner) =>
  withGuard(now, at, ({ rank }) => ({ rank: rank + 1 }));

const routed = (now: Arrangement, at: Corner) => withGuard(now, at, () => ({ retreating: true }));

function moved(now: Arrangement, from: Corner, to: Corner): Arrangement {
  const guard = now.siegePieces.find((piece) => piece.kind === 'guard' && piece.at === from);
  if (guard?.kind !== 'guard') return now;
  return adding(faded(routed(now, to), from), {
    ...guard,
    at: to,
    state: 'inactive',
    faint: false,
  });
}

function retreated(now: Arrangement, to: Corner): Arrangement {
  const guard = now.siegePieces.find((piece) => piece.kind === 'guard' && piece.retreating);
  if (guard?.kind !== 'guard') return now;
  const others = { ...now, siegePieces: now.siegePieces.filter((piece) => piece !== guard) };
  const way = { from: cornerPoint(guard.at), to: cornerPoint(to) };
  return { ...adding(others, { ...guard, at: to, retreating: false }), way };
}

const walled = (now: Arrangement, player: SeatedPlayer, at: Corner) =>
  adding(now, { kind: 'palisade', at, ...ownership(player) });

const crowned = (now: Arrangement, player: SeatedPlayer, track: Track, at?: Corner | null) =>
  at ? adding(now, { kind: 'capital', track, at, ...ownership(player) }) : now;

/** With this building on a corner, in place of all that was there. */
const rebuilt = (now: Arrangement, building: PlacedPiece): Arrangement => ({
  ...now,
  pieces: [...now.pieces.filter(({ at }) => at !== building.at), building],
  siegePieces: now.siegePieces.filter(({ at }) => at !== building.at),
});

const upgraded = (now: Arrangement, player: SeatedPlayer, at: Corner) =>
  rebuilt(now, { kind: 'stronghold', at, ...ownership(player) });

function afterBoon(now: Arrangement, player: SeatedPlayer, boon: Boon, target: Target) {
  if ('level' in target) return crowned(now, player, target.level.track, target.level.capital);
  if ('corners' in target)
    return promoted(promoted(now, target.corners.first), target.corners.second);
  if ('edge' in target) return faded(now, target.edge);
  if ('hex' in target) {
    if (boon === 'hire_the_peddler') return { ...now, peddler: peddlerOf(player, target.hex) };
    if (boon === 'swap_numbers') return { ...now, swapping: [target.hex] };
    if (boon === 'wardens_raid') return { ...now, warden: target.hex };
  }
  if ('corner' in target) {
    if (boon === 'cheap_stronghold') return upgraded(now, player, target.corner);
    if (boon === 'free_palisade') return walled(now, player, target.corner);
    if (boon === 'free_promotions') return promoted(now, target.corner);
    if (boon === 'rout_a_guard') return routed(now, target.corner);
  }
  return now;
}

type Viewer = Pick<Table, 'match' | 'steps'> & { mine: SeatedPlayer };

function afterAnswer(now: Arrangement, { match, steps, mine }: Viewer, target: Target) {
  const { corner, edge, hex } = placeOf({ type: 'choose', target });
  if (hex) return { ...now, swapping: [...now.swapping, hex] };
  if (edge && match.scenario?.name === 'gifts' && match.legal.prompt?.kind === 'harbor') {
    const kind = match.scenario.seats[mine.seat]?.waiting[0];
    return { ...now, harbor: kind && { kind, edge } };
  }
  if (edge) {
    const lifted = steps
      .flatMap(({ events }) => events)
      .findLast((event) => event.type === 'siege' && event.kind === 'link_lifted');
    const kind = lifted?.ship ? 'ship' : 'trail';
    return rebuilt(now, { kind, at: edge, ...ownership(mine) });
  }
  if (!corner) return now;
  if ('guard' in target)
    return adding(now, placedGuard(mine, { ...target.guard, active: false, ready: false }));
  switch (match.legal.prompt?.kind) {
    case 'retreat':
      return retreated(now, corner);
    case 'desert':
      return faded(now, corner);
    case 'sack':
      return rebuilt(now, { kind: 'camp', at: corner, ...ownership(mine) });
    case 'effect':
      return upgraded(now, mine, corner);
    default:
      return now;
  }
}

/** Any other move leaves the board as it is. */
export function previewed(now: Arrangement, viewer: Viewer, move: Move): Arrangement {
  const { mine } = viewer;
  switch (move.type) {
    case 'guard':
      return adding(now, placedGuard(mine, { at: move.at, rank: 1, active: false, ready: false }));
    case 'promote':
      return promoted(now, move.at);
    case 'activate':
      return withGuard(now, move.at, () => ({ state: 'active' }));
    case 'move_guard':
      return { ...moved(now, move.from, move.to), way: wayOf(move) };
    case 'palisade':
      return walled(now, mine, move.at);
    case 'level':
      return crowned(now, mine, move.track, move.capital);
    case 'boon':
      return move.target ? afterBoon(now, mine, move.boon, move.target) : now;
    case 'choose':
      return move.target ? afterAnswer(now, viewer, move.target) : now;
    default:
      return now;
  }
}
