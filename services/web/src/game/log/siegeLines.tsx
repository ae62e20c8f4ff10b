// The sentences for the moves and events that only Siege has.

import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Boon, Layout, Move, Seat, SeenEvent, SiegeEvent, Track } from '@/api/protocol';
import { HordePicture, LaurelPicture, TrackPicture } from '@/game/art/siegePictures';
import { cornerName, edgeName, hexNameAt } from '@/game/board/siteNames';
import { hasSea } from '@/game/board/tiles';
import { trackName } from '@/game/siege/words';
import { buildText } from './buildText';
import { NamedSupply, Spoken, Who } from './Narration';
import { NamedBoon, OwnCapital, OwnGuard, OwnPalisade } from './siegeNarration';
import type { StepFacts } from './stepFacts';

type EventOf<Type> = Extract<SeenEvent, { type: Type }>;

const trackSeal = (track: Track) => <Spoken seen={<TrackPicture track={track} />} />;

function boonText(seat: Seat, { boon, target }: Move & { type: 'boon' }, board: Layout) {
  const [who, card] = [<Who seat={seat} />, <NamedBoon boon={boon} />];
  if (target && 'supply' in target) {
    const supply = <NamedSupply supply={target.supply} />;
    return (
      <Trans>
        {who} played {card} on {supply}
      </Trans>
    );
  }
  if (target && 'rival' in target) {
    const rival = <Who seat={target.rival} />;
    return (
      <Trans>
        {who} played {card} against {rival}
      </Trans>
    );
  }
  if (target && 'hex' in target) {
    const place = hexNameAt(board, target.hex);
    return (
      <Trans>
        {who} played {card} on {place}
      </Trans>
    );
  }
  if (target && 'corner' in target) {
    const place = cornerName(board, target.corner);
    return (
      <Trans>
        {who} played {card}
        <Spoken> on the {place}</Spoken>
      </Trans>
    );
  }
  if (target && 'corners' in target) {
    const { first, second } = target.corners;
    const [place, other] = [cornerName(board, first), cornerName(board, second)];
    return (
      <Trans>
        {who} played {card}
        <Spoken>
          {' '}
          on the {place}, and on the {other}
        </Spoken>
      </Trans>
    );
  }
  // The events tell of any other target.
  return (
    <Trans>
      {who} played {card}
    </Trans>
  );
}

function guardMoveText(
  seat: Seat,
  move: Move & { type: 'move_guard' },
  { board, guards }: StepFacts,
) {
  const [rank, displaced] = [guards?.standing[move.from]?.rank, guards?.standing[move.to]];
  const [who, place] = [<Who seat={seat} />, cornerName(board, move.to)];
  const picture = <OwnGuard seat={seat} rank={rank} />;
  if (rank === undefined)
    return (
      <Trans>
        {who} moved a {picture} Guard<Spoken> to the {place}</Spoken>
      </Trans>
    );
  if (!displaced)
    return (
      <Trans>
        {who} moved a {picture} Guard of rank {rank}
        <Spoken> to the {place}</Spoken>
      </Trans>
    );
  const [rival, rivalRank] = [<Who seat={displaced.seat} />, displaced.rank];
  return (
    <Trans>
      {who} moved a {picture} Guard of rank {rank}
      <Spoken> to the {place}</Spoken>, and displaced one of rank {rivalRank} owned by {rival}
    </Trans>
  );
}

/** That of the Guard that a move is about, once it is made. */
function rankAfter(move: Move, { guards }: StepFacts): number | undefined {
  if (move.type === 'guard') return 1;
  const rank = 'at' in move ? guards?.standing[move.at]?.rank : undefined;
  return rank && move.type === 'promote' ? rank + 1 : rank;
}

export function siegeMoveText(seat: Seat, move: Move, facts: StepFacts): ReactNode {
  const { board } = facts;
  const who = <Who seat={seat} />;
  const place = 'at' in move ? cornerName(board, move.at) : '';
  const picture =
    move.type === 'palisade' ? (
      <OwnPalisade seat={seat} />
    ) : (
      <OwnGuard seat={seat} rank={rankAfter(move, facts)} active={move.type === 'activate'} />
    );
  switch (move.type) {
    case 'guard':
      return (
        <Trans>
          {who} built a {picture} Guard<Spoken> on the {place}</Spoken>
        </Trans>
      );
    case 'promote':
      return (
        <Trans>
          {who} promoted a {picture} Guard<Spoken> on the {place}</Spoken>
        </Trans>
      );
    case 'activate':
      return (
        <Trans>
          {who} activated a {picture} Guard<Spoken> on the {place}</Spoken>
        </Trans>
      );
    case 'move_guard':
      return guardMoveText(seat, move, facts);
    case 'chase':
      return (
        <Trans>
          {who} gave chase with a {picture} Guard<Spoken> on the {place}</Spoken>
        </Trans>
      );
    case 'palisade':
      return (
        <Trans>
          {who} built a {picture} Palisade<Spoken> on the {place}</Spoken>
        </Trans>
      );
    case 'boon':
      return boonText(seat, move, board);
    default:
      return null;
  }
}

/** By name if the viewer may know it, and else by its deck. */
function someBoon({ boon, track: deck }: { boon: Boon | null; track: Track }): ReactNode {
  if (boon) return <NamedBoon boon={boon} />;
  const [picture, track] = [trackSeal(deck), trackName(deck)];
  return (
    <Trans>
      a Boon of {picture} {track}
    </Trans>
  );
}

export function boonEventText(event: EventOf<'boon_drawn' | 'boon_discarded' | 'boon_stolen'>) {
  const boon = someBoon(event);
  if (event.type === 'boon_stolen') {
    const [thief, victim] = [<Who seat={event.thief} />, <Who seat={event.victim} />];
    return (
      <Trans>
        {thief} stole {boon} from {victim}
      </Trans>
    );
  }
  const who = <Who seat={event.seat} />;
  if (event.type === 'boon_drawn')
    return (
      <Trans>
        {who} drew {boon}
      </Trans>
    );
  return (
    <Trans>
      {who} discarded {boon}
    </Trans>
  );
}

function hordeText(event: SiegeEvent & { kind: 'event_rolled' | 'attacked' }): ReactNode {
  const picture = <Spoken seen={<HordePicture size={22} />} />;
  if (event.kind === 'attacked') {
    const { strength, defence } = event;
    if (event.repelled)
      return (
        <Trans>
          {picture} The Horde was beaten off: strength {strength}, defence {defence}
        </Trans>
      );
    return (
      <Trans>
        {picture} The Horde broke through: strength {strength}, defence {defence}
      </Trans>
    );
  }
  const steps = event.steps_left;
  // The roll shows any other face, and the attack follows the last step.
  if (event.face !== 'horde' || steps === 0) return null;
  return (
    <Trans>
      {picture} The Horde is <Plural value={steps} one="# step" other="# steps" /> away
    </Trans>
  );
}

function capitalText(
  { holder, at, track: which }: SiegeEvent & { kind: 'capital_changed' },
  board: Layout,
) {
  const track = trackName(which);
  if (holder === null || at === null) return t`Nobody now holds the Capital of ${track}`;
  const [who, place] = [<Who seat={holder} />, cornerName(board, at)];
  const picture = <OwnCapital seat={holder} track={which} />;
  return (
    <Trans>
      {who} now holds the {picture} Capital of {track}
      <Spoken>, on the {place}</Spoken>
    </Trans>
  );
}

type GuardEvent = SiegeEvent & { kind: 'guard_retreated' | 'guard_deserted' | 'guard_recruited' };

function guardText(event: GuardEvent, board: Layout): ReactNode {
  const who = <Who seat={event.seat} />;
  if (event.kind === 'guard_retreated') {
    const picture = <OwnGuard seat={event.seat} />;
    const place = cornerName(board, event.to ?? event.from);
    if (event.to === null)
      return (
        <Trans>
          {who} lost a {picture} Guard that could not retreat<Spoken> from the {place}</Spoken>
        </Trans>
      );
    return (
      <Trans>
        {who} had a {picture} Guard retreat<Spoken> to the {place}</Spoken>
      </Trans>
    );
  }
  const { rank } = event;
  const [picture, place] = [
    <OwnGuard seat={event.seat} rank={rank} />,
    cornerName(board, event.at),
  ];
  if (event.kind === 'guard_deserted')
    return (
      <Trans>
        {who} lost a {picture} Guard of rank {rank}
        <Spoken> on the {place}</Spoken>
      </Trans>
    );
  return (
    <Trans>
      {who} gained a {picture} Guard of rank {rank}
      <Spoken> on the {place}</Spoken>
    </Trans>
  );
}

export function siegeEventText(event: SiegeEvent, board: Layout): ReactNode {
  const who = 'seat' in event && <Who seat={event.seat} />;
  switch (event.kind) {
    case 'event_rolled':
    case 'attacked':
      return hordeText(event);
    case 'laurel_won': {
      const picture = <Spoken seen={<LaurelPicture size={22} />} />;
      return (
        <Trans>
          {who} won a {picture} Laurel
        </Trans>
      );
    }
    case 'sacked': {
      const place = cornerName(board, event.at);
      if (event.ruin)
        return (
          <Trans>
            {who} had a Stronghold sacked to a Ruin<Spoken>, on the {place}</Spoken>
          </Trans>
        );
      return (
        <Trans>
          {who} had a Stronghold sacked<Spoken>, on the {place}</Spoken>
        </Trans>
      );
    }
    case 'warden_entered':
      return hasSea(board) ? t`The Warden and the Pirate entered play` : t`The Warden entered play`;
    case 'capital_changed':
      return capitalText(event, board);
    case 'lore_pick_owed':
      return <Trans>{who} got nothing, and picks a supply with the power of Lore</Trans>;
    case 'guard_retreated':
    case 'guard_deserted':
    case 'guard_recruited':
      return guardText(event, board);
    case 'numbers_swapped': {
      const [one, other] = [hexNameAt(board, event.one), hexNameAt(board, event.other)];
      return t`${one} and ${other} swapped their numbers`;
    }
    case 'link_lifted': {
      const place = edgeName(board, event.at);
      if (event.ship)
        return (
          <Trans>
            {who} had a Ship lifted<Spoken> from the {place}</Spoken>
          </Trans>
        );
      return (
        <Trans>
          {who} had a Trail lifted<Spoken> from the {place}</Spoken>
        </Trans>
      );
    }
    case 'link_rebuilt':
      return buildText(event.seat, { kind: event.ship ? 'ship' : 'trail', at: event.at }, board);
    case 'level_bought': {
      const [picture, track, level] = [trackSeal(event.track), trackName(event.track), event.level];
      return (
        <Trans>
          {who} reached {picture} {track} level {level}
        </Trans>
      );
    }
    case 'no_goods':
      return <Trans>{who} had no Good to give</Trans>;
  }
}
