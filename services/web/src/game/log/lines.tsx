// Puts a match's moves and events into sentences, to be drawn within a `Narration`.

import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Card, Dice, Outcome, SeenEvent, SeenStep } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { CardPicture, WardenPicture } from '@/game/art/pictures';
import { edgeName, hexNameAt } from '@/game/board/siteNames';
import { bundleOf, NOTHING, total, withCount } from '@/game/cards/bundle';
import { CardArt } from '@/game/cards/CardArt';
import { PiratePicture } from '@/game/cards/PiratePicture';
import { awardText } from '@/game/modules/awardText';
import { picksOnlyForGold, siegeEventsIn } from '@/game/results/steps';
import { winnersOf } from '@/game/results/teams';
import { cardName } from '@/game/words/cards';
import { turnLabel } from '@/game/words/counts';
import { supplyName } from '@/game/words/words';
import { Icon } from '@/ui/Picture';
import { buildText } from './buildText';
import { Bundle, NamedSupply, OwnPiece, Roll, Spoken, TimedOut, Who, WhoAll } from './Narration';
import { battleText, claimText, plunderText, scenarioEventText } from './scenarioLines';
import type { Setting } from './settings';
import { boonEventText, siegeEventText, siegeMoveText } from './siegeLines';
import { SiegeRoll } from './siegeNarration';

export interface Line {
  text: ReactNode;
  isHeading?: boolean;
}

const namedCard = (card: Card, rules: Rules) => (
  <>
    <Spoken seen={<CardArt card={card} ruleset={rules} />} /> <bdi>{cardName(card, rules)}</bdi>
  </>
);

export function moveText(step: SeenStep, setting: Setting): ReactNode {
  const { seat, move, events } = step;
  const { board, rules } = setting;
  const who = <Who seat={seat} />;
  switch (move.type) {
    case 'trail':
    case 'ship':
    case 'stronghold':
      return buildText(seat, { kind: move.type, at: move.at }, board);
    case 'camp': {
      // In Siege, the last starting Camp is a Stronghold at once.
      const kind = events.some(({ type }) => type === 'upgraded') ? 'stronghold' : 'camp';
      return buildText(seat, { kind, at: move.at }, board);
    }
    case 'move_ship': {
      const [picture, place] = [<OwnPiece piece="ship" seat={seat} />, edgeName(board, move.to)];
      return (
        <Trans>
          {who} moved a {picture} Ship<Spoken> to the {place}</Spoken>
        </Trans>
      );
    }
    case 'gold':
    case 'discard': {
      const supplies = <Bundle of={move.supplies} />;
      if (move.type === 'gold' && !picksOnlyForGold(rules))
        return (
          <Trans>
            {who} took {supplies} from the bank
          </Trans>
        );
      if (move.type === 'gold')
        return (
          <Trans>
            {who} took {supplies} for gold
          </Trans>
        );
      return (
        <Trans>
          {who} discarded {supplies}
        </Trans>
      );
    }
    case 'flag': {
      const picture = <Spoken seen={<Icon name="hammer" size={16} />} />;
      if (move.raised)
        return (
          <Trans>
            {who} asked for a {picture} special build
          </Trans>
        );
      return <Trans>{who} lowered their flag</Trans>;
    }
    case 'warden': {
      const [picture, place] = [
        <WardenPicture label={t`the Warden`} size={22} />,
        hexNameAt(board, move.to),
      ];
      return (
        <Trans>
          {who} moved <Spoken seen={picture}>the Warden</Spoken> to {place}
        </Trans>
      );
    }
    case 'pirate':
    case 'take_bolt': {
      const [picture, place] = [
        <PiratePicture label={t`the Pirate`} size={22} />,
        hexNameAt(board, move.to),
      ];
      return (
        <Trans>
          {who} moved <Spoken seen={picture}>the Pirate</Spoken> to {place}
        </Trans>
      );
    }
    case 'knight':
    case 'road_building':
    case 'play': {
      const card = namedCard(move.type === 'play' ? move.card : move.type, rules);
      return (
        <Trans>
          {who} played {card}
        </Trans>
      );
    }
    case 'year_of_plenty': {
      const [card, supplies] = [namedCard(move.type, rules), <Bundle of={bundleOf(move.take)} />];
      return (
        <Trans>
          {who} played {card} for {supplies}
        </Trans>
      );
    }
    case 'monopoly': {
      const [card, supply] = [namedCard(move.type, rules), <NamedSupply supply={move.supply} />];
      return (
        <Trans>
          {who} played {card} on {supply}
        </Trans>
      );
    }
    case 'bank_trade': {
      const give = <Bundle of={withCount(NOTHING, move.give, move.count)} />;
      const get = <Bundle of={bundleOf([move.get])} />;
      return (
        <Trans>
          {who} gave the bank {give} for {get}
        </Trans>
      );
    }
    case 'offer':
    case 'counter': {
      const [give, get] = [<Bundle of={move.give} />, <Bundle of={move.get} />];
      if (move.type === 'offer')
        return (
          <Trans>
            {who} offered {give} for {get}
          </Trans>
        );
      return (
        <Trans>
          {who} countered with {give} for {get}
        </Trans>
      );
    }
    case 'propose': {
      const [give, get] = [<Bundle of={move.give} />, <Bundle of={move.get} />];
      return (
        <Trans>
          {who} proposed {give} for {get}
        </Trans>
      );
    }
    case 'open_offer': {
      const isGiving = total(move.give) > 0;
      const supplies = <Bundle of={isGiving ? move.give : move.get} />;
      return isGiving ? (
        <Trans>
          {who} asked who wants {supplies}
        </Trans>
      ) : (
        <Trans>
          {who} asked who has {supplies}
        </Trans>
      );
    }
    case 'undo':
      return <Trans>{who} took that move back</Trans>;
    case 'shut_out': {
      const rival = <Who seat={move.rival} />;
      if (move.shut)
        return (
          <Trans>
            {who} shut out offers from {rival}
          </Trans>
        );
      return (
        <Trans>
          {who} again takes offers from {rival}
        </Trans>
      );
    }
    case 'forfeit':
      return <Trans>{who} forfeited</Trans>;
    case 'guard':
    case 'promote':
    case 'activate':
    case 'move_guard':
    case 'chase':
    case 'palisade':
    case 'boon':
      return siegeMoveText(seat, move, setting);
    case 'share': {
      const [partner, supplies] = [<Who seat={move.to} />, <Bundle of={bundleOf([move.supply])} />];
      return (
        <Trans>
          {who} gave {supplies} to {partner}
        </Trans>
      );
    }
    case 'claim':
      return claimText(seat, move);
    case 'battle':
      return battleText(step);
    case 'choose':
    case 'hidden':
      // In Sea Forts, a choice from which nothing follows is a steal declined.
      if (rules.scenario?.name !== 'sea_forts' || events.length > 0 || 'target' in move)
        return null;
      return <Trans>{who} stole from nobody</Trans>;
    // The rest are told by their events, or show on the open offer.
    default:
      return null;
  }
}

function handedText({ from, to, count, supplies: shown }: SeenEvent & { type: 'handed' }) {
  const [who, giver] = [<Who seat={to} />, <Who seat={from} />];
  if (!shown)
    return (
      <Trans>
        {who} got <Plural value={count} one="# card" other="# cards" /> from {giver}
      </Trans>
    );
  const supplies = <Bundle of={shown} />;
  return (
    <Trans>
      {who} got {supplies} from {giver}
    </Trans>
  );
}

function cardText(event: SeenEvent & { type: 'bought' | 'card_drawn' }, rules: Rules): ReactNode {
  const who = <Who seat={event.seat} />;
  if (!event.card) {
    // The line of its gift has said as much.
    if (event.type === 'card_drawn') return null;
    const picture = <Spoken seen={<CardPicture card="back" />} />;
    return (
      <Trans>
        {who} bought {picture} a card
      </Trans>
    );
  }
  const card = namedCard(event.card, rules);
  if (event.type === 'card_drawn')
    return (
      <Trans>
        {who} drew {card}
      </Trans>
    );
  return (
    <Trans>
      {who} bought {card}
    </Trans>
  );
}

function outcomeText(outcome: Outcome, rules: Rules): ReactNode {
  if (outcome.winner === null) return t`The match ended with no winner`;
  if (rules.teams) {
    const winners = <WhoAll seats={winnersOf(outcome, rules)} />;
    return <Trans>{winners} won the match together</Trans>;
  }
  const winner = <Who seat={outcome.winner} />;
  if (outcome.reason === 'cloth_gone')
    return <Trans>The cloth ran out, and {winner} won the match</Trans>;
  return <Trans>{winner} won the match</Trans>;
}

export function eventText(event: SeenEvent, step: SeenStep, setting: Setting): ReactNode {
  const { board, rules } = setting;
  const who = <Who seat={'seat' in event ? event.seat : step.seat} />;
  switch (event.type) {
    case 'rolled': {
      const face = siegeEventsIn(step, 'event_rolled')[0]?.face;
      const roll = face ? <SiegeRoll dice={event.dice} event={face} /> : <Roll dice={event.dice} />;
      return (
        <Trans>
          {who} rolled {roll}
        </Trans>
      );
    }
    case 'yielded':
    case 'harvested':
    case 'surrendered': {
      const supplies = <Bundle of={event.supplies} />;
      if (total(event.supplies) === 0) return null;
      if (event.type !== 'surrendered')
        return (
          <Trans>
            {who} got {supplies}
          </Trans>
        );
      return (
        <Trans>
          {who} gave up {supplies}
        </Trans>
      );
    }
    case 'bank_short':
      return t`The bank is short of ${{ supply: supplyName(event.supply) }}`;
    case 'stole': {
      const [thief, victim] = [<Who seat={event.thief} />, <Who seat={event.victim} />];
      if (!event.supply && rules.siege)
        return (
          <Trans>
            {thief} stole a card from {victim}
          </Trans>
        );
      if (!event.supply)
        return (
          <Trans>
            {thief} stole a supply from {victim}
          </Trans>
        );
      const supplies = <Bundle of={bundleOf([event.supply])} />;
      return (
        <Trans>
          {thief} stole {supplies} from {victim}
        </Trans>
      );
    }
    case 'bought':
    case 'card_drawn':
      return cardText(event, rules);
    case 'traded': {
      const [proposer, partner] = [<Who seat={event.proposer} />, <Who seat={event.partner} />];
      const [gave, got] = [<Bundle of={event.gave} />, <Bundle of={event.got} />];
      return (
        <Trans>
          {proposer} traded {gave} for {got} with {partner}
        </Trans>
      );
    }
    case 'offer_lapsed':
      return t`An offer lapsed`;
    case 'award_changed': {
      const award = awardText(event.award).name;
      if (event.holder === null) return t`Nobody now holds the ${award}`;
      const holder = <Who seat={event.holder} />;
      return (
        <Trans>
          {holder} now holds the {award}
        </Trans>
      );
    }
    case 'turn_began':
      return turnLabel(event.turn);
    case 'extra_turn_began':
      if (event.kind === 'paired') return <Trans>Paired turn for {who}</Trans>;
      return <Trans>Special build for {who}</Trans>;
    case 'gold_owed': {
      const { count } = event;
      return (
        <Trans>
          {who} struck gold: <Plural value={count} one="# supply" other="# supplies" /> to pick
        </Trans>
      );
    }
    case 'island_settled': {
      const { points } = event;
      // The strip beyond the dunes is no island.
      if (board.scenario?.name === 'dunes')
        return (
          <Trans>
            {who} settled a new shore: +<Plural value={points} one="# point" other="# points" />
          </Trans>
        );
      return (
        <Trans>
          {who} settled a new island: +<Plural value={points} one="# point" other="# points" />
        </Trans>
      );
    }
    case 'ended':
      return outcomeText(event.outcome, rules);
    case 'named': {
      const supply = <NamedSupply supply={event.supply} />;
      return (
        <Trans>
          {who} named {supply}
        </Trans>
      );
    }
    case 'upgraded':
      if (step.move.type === 'camp') return null;
      return buildText(event.seat, { kind: 'stronghold', at: event.at }, board);
    case 'handed':
      return handedText(event);
    case 'trade_forced': {
      const rival = <Who seat={event.rival} />;
      if (!event.supply)
        return (
          <Trans>
            {who} forced {rival} to trade
          </Trans>
        );
      const supplies = <Bundle of={bundleOf([event.supply])} />;
      return (
        <Trans>
          {who} forced {rival} to give a Good for {supplies}
        </Trans>
      );
    }
    case 'boon_drawn':
    case 'boon_discarded':
    case 'boon_stolen':
      return boonEventText(event);
    case 'siege':
      return siegeEventText(event, board);
    case 'plundered':
      return plunderText(event, step);
    case 'scenario':
      return scenarioEventText(event, step, setting);
    default:
      return null;
  }
}

export function linesOf(step: SeenStep, setting: Setting): Line[] {
  const who = <Who seat={step.seat} />;
  return [
    {
      text: step.timed_out && (
        <Trans>
          {who} <TimedOut>ran out of time</TimedOut>
        </Trans>
      ),
    },
    { text: moveText(step, setting) },
    ...step.events.map((event) => ({
      text: eventText(event, step, setting),
      isHeading: event.type === 'turn_began',
    })),
  ].filter(({ text }) => Boolean(text));
}

/** How the order of play was decided, if by dice. A seat that tied has more than one roll. */
export function foundingLines(rollsBySeat: Dice[][]): Line[] {
  if (rollsBySeat.length === 0) return [];
  const rolled = rollsBySeat.flatMap((rolls, seat) =>
    rolls.map((dice, index) => {
      const [who, roll] = [<Who seat={seat} />, <Roll dice={dice} />];
      return {
        text:
          index === 0 ? (
            <Trans>
              {who} rolled {roll}
            </Trans>
          ) : (
            <Trans>
              {who} tied, and then rolled {roll}
            </Trans>
          ),
      };
    }),
  );
  return [{ text: t`Founding roll`, isHeading: true }, ...rolled];
}
