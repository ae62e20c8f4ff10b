// Picks the events that are worth a banner over the board.
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { ScenarioEvent, Seat, SeenEvent, SeenStep, SiegeEvent } from '@/api/protocol';
import { eventText } from '@/game/log/eventLines';
import { moveText } from '@/game/log/moveLines';
import type { StepFacts } from '@/game/log/stepFacts';
import { siegeEventsIn } from '@/game/results/steps';
import { SeatNames } from '@/game/table/SeatName';
import type { IconName } from '@/ui/icons';

export interface Banner {
  icon: IconName;
  tone: 'good' | 'bad' | 'plain';
  text: ReactNode;
  /** True only for as long as it is the viewer's turn. */
  callsToAct?: boolean;
}

const bannerFor = (text: ReactNode, icon: IconName, tone: Banner['tone']): Banner[] =>
  text ? [{ icon, tone, text }] : [];

const asCallToAct = (banners: Banner[]) => banners.map((each) => ({ ...each, callsToAct: true }));

/** What passes between two seats concerns only them. */
function lossBanners(line: ReactNode, from: Seat, to: Seat, viewer: Seat | undefined): Banner[] {
  if (from === viewer) return bannerFor(line, 'hand', 'bad');
  return to === viewer ? bannerFor(line, 'hand', 'good') : [];
}

function siegeBanners(event: SiegeEvent, line: ReactNode, viewer: Seat | undefined): Banner[] {
  switch (event.kind) {
    case 'event_rolled':
      return event.steps_left === 1 ? bannerFor(line, 'warning', 'plain') : [];
    case 'attacked':
      return event.repelled ? bannerFor(line, 'check', 'good') : bannerFor(line, 'warning', 'bad');
    case 'laurel_won':
    case 'capital_changed':
      return bannerFor(line, 'crown', 'good');
    case 'numbers_swapped':
      return bannerFor(line, 'trade', 'plain');
    case 'guard_retreated':
      return event.seat === viewer && !event.to ? bannerFor(line, 'warning', 'bad') : [];
    case 'guard_deserted':
    case 'link_lifted':
      return event.seat === viewer ? bannerFor(line, 'warning', 'plain') : [];
    case 'no_goods':
      return bannerFor(line, 'trade', 'plain');
    default:
      return [];
  }
}

function scenarioBanners(
  event: ScenarioEvent,
  line: ReactNode,
  viewer: Seat | undefined,
): Banner[] {
  const isOwn = 'seat' in event && event.seat === viewer;
  const tone = isOwn ? 'good' : 'plain';
  switch (event.kind) {
    case 'revealed':
      return bannerFor(line, 'map', tone);
    case 'gift_taken':
    case 'village_linked':
      return bannerFor(line, 'island', tone);
    case 'bolt_stolen':
      return lossBanners(line, event.victim, event.thief, viewer);
    case 'stage_built':
      return bannerFor(line, 'hammer', tone);
    case 'fleet_repelled':
      return isOwn ? bannerFor(line, 'check', 'good') : [];
    case 'fleet_left':
      return bannerFor(line, 'anchor', 'plain');
    case 'battle_fought':
      if (event.ships_lost > 0) return bannerFor(line, 'warning', isOwn ? 'bad' : 'plain');
      return bannerFor(line, event.strength === 0 ? 'crown' : 'flag', tone);
    default:
      return [];
  }
}

function eventBanners(event: SeenEvent, line: ReactNode, viewer: Seat | undefined): Banner[] {
  switch (event.type) {
    case 'rolled':
      return event.dice[0] + event.dice[1] === 7 ? bannerFor(line, 'warning', 'plain') : [];
    case 'stole':
    case 'boon_stolen':
      return lossBanners(line, event.victim, event.thief, viewer);
    case 'handed':
      return lossBanners(line, event.from, event.to, viewer);
    case 'siege':
      return siegeBanners(event, line, viewer);
    case 'scenario':
      return scenarioBanners(event, line, viewer);
    case 'plundered':
      return event.seat === viewer ? bannerFor(line, 'warning', 'bad') : [];
    case 'boon_drawn':
      // Everybody sees a Point.
      return event.boon ? bannerFor(line, 'card', event.seat === viewer ? 'good' : 'plain') : [];
    case 'bought':
    case 'card_drawn':
      return event.seat === viewer ? bannerFor(line, 'card', 'good') : [];
    case 'bank_short':
      return bannerFor(line, 'warning', 'plain');
    case 'award_changed':
      return bannerFor(line, 'crown', 'good');
    case 'island_settled':
      return bannerFor(line, 'island', 'good');
    case 'turn_began':
      return event.seat === viewer ? asCallToAct(bannerFor(t`Your turn`, 'dice', 'good')) : [];
    case 'extra_turn_began':
      return event.seat === viewer ? asCallToAct(bannerFor(line, 'hammer', 'good')) : [];
    default:
      return [];
  }
}

/** One for all, so that the attack's own banner is not crowded out. */
function sackBanners(step: SeenStep, viewer: Seat | undefined): Banner[] {
  const seats = siegeEventsIn(step, 'sacked').map(({ seat }) => seat);
  if (seats.length === 0) return [];
  const who = <SeatNames seats={seats} />;
  const tone = seats.some((seat) => seat === viewer) ? 'bad' : 'plain';
  return bannerFor(<Trans>The Horde sacked {who}</Trans>, 'warning', tone);
}

function moveBanners(step: SeenStep, facts: StepFacts, viewer: Seat | undefined): Banner[] {
  const { move } = step;
  const line = moveText(step, facts);
  switch (move.type) {
    // Cards whose play changes more than the board shows.
    case 'monopoly':
    case 'play':
    case 'boon':
      return bannerFor(line, 'card', 'plain');
    case 'claim':
      return bannerFor(line, 'flag', step.seat === viewer ? 'good' : 'plain');
    case 'battle':
      return bannerFor(line, 'dice', 'plain');
    case 'share':
      return move.to === viewer ? bannerFor(line, 'people', 'good') : [];
    default:
      return [];
  }
}

export function bannersOf(step: SeenStep, facts: StepFacts, viewer: Seat | undefined): Banner[] {
  return [
    ...moveBanners(step, facts, viewer),
    ...step.events.flatMap((event) => eventBanners(event, eventText(event, step, facts), viewer)),
    ...sackBanners(step, viewer),
  ];
}
