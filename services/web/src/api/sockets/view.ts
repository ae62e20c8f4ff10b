// Puts a frame together with what earlier ones brought, into the view that the screens use.
import type {
  Layout,
  Legal,
  MatchView,
  Prompt,
  RoomInfo,
  RoomState,
  Scene,
  Update,
} from '@/api/protocol';
import { classicOwnPrompt, classicPrompts, classicRules, type Rules } from './olderServer';

/** A match with the hands of the viewer and their partners, and the moves open to them. */
export interface ShownMatch extends MatchView {
  prompts: Prompt[];
  legal: Legal;
}

export interface View extends RoomState {
  /** The same object until a frame brings another, as is `board`. */
  room: RoomInfo;
  board: Layout;
  rules: Rules;
  match: ShownMatch | null;
  /** Whether the viewer may ask for hints. */
  hints: boolean;
}

const NOTHING_LEGAL: Legal = {
  moves: [],
  anytime: [],
  discard: null,
  gold: null,
  trade: null,
  closed: [],
};

export const asSpectator = (match: MatchView): ShownMatch => ({
  ...match,
  prompts: match.prompts ?? classicPrompts(match),
  legal: NOTHING_LEGAL,
});

/** Null if no frame has brought the room and the board yet. */
export function sharedView(last: View | null, frame: Scene | Update): View | null {
  const { state, room = last?.room, board = last?.board } = frame;
  if (!room || !board) return null;
  const rules = room.ruleset ?? classicRules(room.settings.options, room.map.points_to_win);
  const match = state.match && asSpectator(state.match);
  return { ...state, room, board, rules, match, hints: false };
}

/** The shared view, with the parts that are the player's alone. */
export function playerView(last: View | null, update: Update): View | null {
  const view = sharedView(last, update);
  if (!view) return null;
  const { you, hand, partners, legal, hints } = update;
  const ownSeat = view.room.players.find(({ id }) => id === you)?.seat;
  const match = view.match && {
    ...view.match,
    seats: view.match.seats.map((each, seat) => {
      const seen = seat === ownSeat ? hand : partners?.find((of) => of.seat === seat)?.hand;
      return seen ? { ...each, hand: seen } : each;
    }),
    legal: legal
      ? { ...legal, prompt: legal.prompt ?? classicOwnPrompt(view.match, legal) }
      : NOTHING_LEGAL,
  };
  return { ...view, match, hints };
}
