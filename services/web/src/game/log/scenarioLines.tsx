// The sentences for the moves and events that only the scenarios have.

import { Plural, Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type {
  Gift,
  Layout,
  Move,
  ScenarioEvent,
  Seat,
  SeenEvent,
  SeenStep,
  Work,
} from '@/api/protocol';
import {
  BoltPicture,
  FleetPicture,
  FortPicture,
  GiftPicture,
  MistPicture,
  VillagePicture,
  WarshipPicture,
  WorkPicture,
} from '@/game/art/scenarioPictures';
import { DiePicture } from '@/game/art/pictures';
import { edgeName, hexName, hexNameAt } from '@/game/board/siteNames';
import { bundleOf } from '@/game/cards/bundle';
import { scenarioEventsIn } from '@/game/results/steps';
import { rulesOf } from '@/game/scenarioPanels/standing';
import { workName } from '@/game/words/scenarios';
import { harborName } from '@/game/words/words';
import { Bundle, Spoken, useColourOf, Who } from './Narration';
import type { StepFacts } from './stepFacts';

type EventOf<Kind> = Extract<ScenarioEvent, { kind: Kind }>;

const PICTURE_PX = 22;

const BOLT = <Spoken seen={<BoltPicture size={PICTURE_PX} />} />;
const FLEET = <Spoken seen={<FleetPicture size={PICTURE_PX} />} />;

function Owned({ Picture, seat }: { Picture: typeof FortPicture; seat: Seat }) {
  const colour = useColourOf(seat);
  return <Spoken seen={<Picture colour={colour} size={PICTURE_PX} />} />;
}

const namedWork = (work: Work) => (
  <>
    <Spoken seen={<WorkPicture work={work} size={PICTURE_PX} />} /> {workName(work)}
  </>
);

export function claimText(seat: Seat, move: Move & { type: 'claim' }): ReactNode {
  const [who, work] = [<Who seat={seat} />, namedWork(move.work)];
  return (
    <Trans>
      {who} claimed a Work: {work}
    </Trans>
  );
}

/** All that the fleet took from a seat is told with the first card. */
export function plunderText(
  event: SeenEvent & { type: 'plundered' },
  { events }: SeenStep,
): ReactNode {
  const losses = events.flatMap((each) =>
    each.type === 'plundered' && each.seat === event.seat ? [each] : [],
  );
  if (losses[0] !== event) return null;
  const who = <Who seat={event.seat} />;
  const supplies = <Bundle of={bundleOf(losses.map(({ supply }) => supply))} />;
  return (
    <Trans>
      {who} lost {supplies} to the fleet
    </Trans>
  );
}

function giftText(seat: Seat, { kind }: Gift, { rules }: StepFacts): ReactNode {
  const who = <Who seat={seat} />;
  const picture = <Spoken seen={<GiftPicture kind={kind} size={PICTURE_PX} />} />;
  if (kind === 'card')
    return (
      <Trans>
        {who} took a {picture} gift: a Development Card
      </Trans>
    );
  if (kind === 'point') {
    const points = rulesOf(rules, 'gifts')?.points ?? 0;
    return (
      <Trans>
        {who} took a {picture} gift: +<Plural value={points} one="# point" other="# points" />
      </Trans>
    );
  }
  const harbor = harborName({ kind: kind.harbor });
  return (
    <Trans>
      {who} took a {picture} gift: a {harbor}
    </Trans>
  );
}

function linkText({ seat, at, bolts }: EventOf<'village_linked'>, { scenario }: Layout) {
  const villages = scenario?.name === 'weavers' ? scenario.villages : [];
  const number = villages.find((village) => village.at === at)?.number ?? 0;
  const [who, picture] = [
    <Who seat={seat} />,
    <Spoken seen={<VillagePicture size={PICTURE_PX} />} />,
  ];
  if (bolts === 0)
    return (
      <Trans>
        {who} linked up with {picture} village {number}, which has no bolts left
      </Trans>
    );
  return (
    <Trans>
      {who} linked up with {picture} village {number}, and got a bolt
    </Trans>
  );
}

/** All that the villages paid a seat is told with the first bolt. */
function boltsText(event: EventOf<'bolt_paid'>, step: SeenStep): ReactNode {
  const paid = scenarioEventsIn(step, 'bolt_paid').filter(({ seat }) => seat === event.seat);
  if (paid[0] !== event) return null;
  const [who, picture, count] = [<Who seat={event.seat} />, BOLT, paid.length];
  return (
    <Trans>
      {who} got {picture} <Plural value={count} one="# bolt" other="# bolts" />
    </Trans>
  );
}

function battleOutcomeText(battle: EventOf<'battle_fought'>): ReactNode {
  const { seat, strength, ships_lost: ships } = battle;
  const [who, picture] = [<Who seat={seat} />, <Owned Picture={FortPicture} seat={seat} />];
  if (strength === 0)
    return (
      <Trans>
        {who} took their {picture} Fort
      </Trans>
    );
  if (ships === 0)
    return (
      <Trans>
        {who} weakened their {picture} Fort to strength {strength}
      </Trans>
    );
  return (
    <Trans>
      {who} was beaten back, and lost <Plural value={ships} one="# Ship" other="# Ships" />
    </Trans>
  );
}

/** What leads up to a battle's outcome. */
export function battleText(step: SeenStep): ReactNode {
  const [battle] = scenarioEventsIn(step, 'battle_fought');
  if (!battle) return null;
  const { seat, warships, die: face } = battle;
  const who = <Who seat={seat} />;
  const die = (
    <>
      <Spoken seen={<DiePicture face={face} />} /> <b>{face}</b>
    </>
  );
  return (
    <Trans>
      {who} gave battle with <Plural value={warships} one="# Warship" other="# Warships" /> against{' '}
      {die}
    </Trans>
  );
}

function fleetText(event: EventOf<'fleet_sailed' | 'fleet_left'>, board: Layout): ReactNode {
  const picture = FLEET;
  if (event.kind === 'fleet_left') return <Trans>{picture} The fleet left for good</Trans>;
  const [strength, place] = [event.die, hexNameAt(board, event.to)];
  return (
    <Trans>
      {picture} The fleet sailed on with strength {strength}
      <Spoken>, to {place}</Spoken>
    </Trans>
  );
}

export function scenarioEventText(event: ScenarioEvent, step: SeenStep, facts: StepFacts) {
  const { board, rules } = facts;
  const who = 'seat' in event && <Who seat={event.seat} />;
  switch (event.kind) {
    case 'revealed': {
      const [picture, hex] = [
        <Spoken seen={<MistPicture size={PICTURE_PX} />} />,
        hexName(event.tile),
      ];
      return (
        <Trans>
          {who} found {hex} in the {picture} mist
        </Trans>
      );
    }
    case 'gift_taken':
      return giftText(event.seat, event.gift, facts);
    case 'harbor_placed': {
      const [harbor, place] = [harborName(event.harbor), edgeName(board, event.harbor.edge)];
      return (
        <Trans>
          {who} placed a {harbor}
          <Spoken> on the {place}</Spoken>
        </Trans>
      );
    }
    case 'village_linked':
      return linkText(event, board);
    case 'bolt_paid':
      return boltsText(event, step);
    case 'bolt_stolen': {
      const [thief, victim] = [<Who seat={event.thief} />, <Who seat={event.victim} />];
      const picture = BOLT;
      return (
        <Trans>
          {thief} stole a {picture} bolt from {victim}
        </Trans>
      );
    }
    case 'stage_built': {
      const [work, stage] = [namedWork(event.work), event.stages];
      const stages = rulesOf(rules, 'great_works')?.stages ?? stage;
      return (
        <Trans>
          {who} built stage {stage} of {stages}: {work}
        </Trans>
      );
    }
    case 'warship_armed': {
      const [picture, count] = [
        <Owned Picture={WarshipPicture} seat={event.seat} />,
        event.warships,
      ];
      return (
        <Trans>
          {who} armed a {picture} Warship, and now has {count}
        </Trans>
      );
    }
    case 'fleet_sailed':
    case 'fleet_left':
      return fleetText(event, board);
    case 'fleet_repelled':
      return <Trans>{who} beat off the fleet, and picks a supply</Trans>;
    case 'battle_fought':
      return battleOutcomeText(event);
  }
}
