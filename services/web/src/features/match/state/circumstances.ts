// What the words of a prompt depend on, besides its kind.
import { t } from '@lingui/core/macro';
import type { Effect, HarborKind, Prompt, ScenarioEvent, Seat, SeenStep } from '@/api/protocol';
import { kindOfBoard, type BoardKind } from '@/game/cards/boardKind';
import { siegeEventsIn } from '@/game/results/steps';
import { boonName, trackName } from '@/game/siege/words';
import type { Table } from '@/game/table/table';
import { cardName } from '@/game/words/cards';
import { placesStronghold } from './siegeTerms';

export interface Circumstances extends BoardKind {
  inSiege?: boolean;
  bankIsHidden?: boolean;
  forFleet?: boolean;
  /** The name of the Boon, the host's own card, the power or the fleet that asks. A 7 and gold have none. */
  cause?: string;
  /** The one whose target is asked for. */
  effect?: Effect;
  /** The name of the prompt's other party. */
  rival?: string;
  /** In setup, whether it is about the starting Stronghold. */
  ofStronghold?: boolean;
  /** In setup, which of the seat's starting Camps it is about, from 1, and whether that is the last. */
  startingCamp?: { number: number; isLast: boolean };
  /** The gift that is to be placed. */
  harbor?: HarborKind;
}

const CAUSING_MOVES = ['roll', 'boon', 'play'];

const USUAL_STARTING_CAMPS = 2;

const happened = ({ events }: SeenStep, kind: ScenarioEvent['kind']) =>
  events.some((event) => event.type === 'scenario' && event.kind === kind);

/** Whether a pick is for driving the fleet off. */
function isForFleet(
  { steps }: Pick<Table, 'steps'>,
  { seat, kind }: Pick<Prompt, 'seat' | 'kind'>,
): boolean {
  const events = steps.findLast(({ move }) => move.type === 'roll')?.events ?? [];
  return (
    kind === 'gold' &&
    events.some(
      (event) =>
        event.type === 'scenario' && event.kind === 'fleet_repelled' && event.seat === seat,
    )
  );
}

function causeOf({ match, steps, rules }: Table, { seat, kind }: Prompt): string | undefined {
  // What a free Ship finds is not its card's doing.
  const latest = steps.findLast(({ move }) => move.type !== 'gold');
  if (kind === 'harbor' || (kind === 'gold' && latest && happened(latest, 'revealed')))
    return undefined;
  if (match.siege?.boon) return boonName(match.siege.boon);
  const since = steps.findLastIndex(({ move }) => CAUSING_MOVES.includes(move.type));
  const move = steps[since]?.move;
  if (move?.type === 'play') return cardName(move.card, rules);
  if (isForFleet({ steps }, { seat, kind })) return t`Fleet`;
  const isForLore =
    match.phase === 'gold' &&
    steps
      .slice(since)
      .flatMap((step) => siegeEventsIn(step, 'lore_pick_owed'))
      .some((event) => event.seat === seat);
  return isForLore ? trackName('lore') : undefined;
}

function startingCampOf({ board, match, rules }: Table, seat: Seat) {
  // The Camp at the head of a lane stands before the setup.
  const given = board.scenario?.name === 'sea_forts' ? 1 : 0;
  const number = (match.seats[seat]?.camps.length ?? 0) - given + 1;
  return { number, isLast: number === (rules.starting_camps ?? USUAL_STARTING_CAMPS) };
}

/** Those of the viewer's own prompt, or else of the first that the match waits for. */
export function circumstancesOf(table: Table): Circumstances {
  const { board, match, mine, seatedPlayers } = table;
  const always = {
    ...kindOfBoard(board),
    inSiege: match.siege !== undefined,
    bankIsHidden: table.rules.hidden_bank,
  };
  const prompt = match.prompts.find(({ seat }) => seat === mine?.seat) ?? match.prompts[0];
  if (!prompt) return always;
  const hasStronghold = Boolean(seatedPlayers[prompt.seat]?.strongholds.length);
  return {
    ...always,
    cause: causeOf(table, prompt),
    effect: match.effect,
    forFleet: isForFleet(table, prompt),
    rival: seatedPlayers.find(({ seat }) => seat === prompt.rival)?.name,
    ofStronghold: hasStronghold || placesStronghold(table, prompt.seat),
    startingCamp: startingCampOf(table, prompt.seat),
    harbor:
      match.scenario?.name === 'gifts' ? match.scenario.seats[prompt.seat]?.waiting[0] : undefined,
  };
}
