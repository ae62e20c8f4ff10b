// Picks the events that are worth a banner over the board.
import type { IconName } from '../../art/manifest';
import type { Layout, Seat, SeenEvent, SeenStep } from '../../protocol';
import { eventLine, moveLine, type Line, type Part } from '../log/lines';

export interface News {
  icon: IconName;
  tone: 'good' | 'bad' | 'plain';
  parts: Part[];
  /** True only for as long as it is the viewer's turn. */
  callsToAct?: boolean;
}

const told = (line: Line | null, icon: IconName, tone: News['tone']): News[] =>
  Array.isArray(line) ? [{ icon, tone, parts: line }] : [];

const calling = (news: News[]) => news.map((each) => ({ ...each, callsToAct: true }));

function eventNews(event: SeenEvent, mover: Seat, viewer: Seat | undefined): News[] {
  const line = eventLine(event, mover);
  switch (event.type) {
    case 'rolled':
      return event.dice[0] + event.dice[1] === 7 ? told(line, 'warning', 'plain') : [];
    case 'stole':
      if (event.victim === viewer) return told(line, 'hand', 'bad');
      return event.thief === viewer ? told(line, 'hand', 'good') : [];
    case 'bought':
      return event.seat === viewer ? told(line, 'card', 'good') : [];
    case 'bank_short':
      return told(line, 'warning', 'plain');
    case 'award_changed':
      return told(line, 'crown', 'good');
    case 'island_settled':
      return told(line, 'island', 'good');
    case 'turn_began':
      return event.seat === viewer ? calling(told(['Your turn'], 'dice', 'good')) : [];
    case 'extra_turn_began':
      return event.seat === viewer ? calling(told(line, 'hammer', 'good')) : [];
    default:
      return [];
  }
}

export function newsOf(step: SeenStep, board: Layout, viewer: Seat | undefined): News[] {
  return [
    ...(step.move.type === 'monopoly' ? told(moveLine(step, board), 'card', 'plain') : []),
    ...step.events.flatMap((event) => eventNews(event, step.seat, viewer)),
  ];
}
