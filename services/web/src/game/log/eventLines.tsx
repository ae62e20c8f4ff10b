// Puts an event into a sentence.

import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Outcome, SeenEvent, SeenStep } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { CardPicture } from '@/game/art/pictures';
import { bundleOf, total } from '@/game/cards/bundle';
import { awardText } from '@/game/modules/awardText';
import { siegeEventsIn } from '@/game/results/steps';
import { winnersOf } from '@/game/results/teams';
import { turnLabel } from '@/game/words/counts';
import { supplyName } from '@/game/words/words';
import { buildText } from './buildText';
import { namedCard } from './moveLines';
import { Bundle, NamedSupply, Roll, Spoken, Who, WhoAll } from './Narration';
import { plunderText, scenarioEventText } from './scenarioLines';
import { boonEventText, siegeEventText } from './siegeLines';
import { SiegeRoll } from './siegeNarration';
import type { StepFacts } from './stepFacts';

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

export function eventText(event: SeenEvent, step: SeenStep, facts: StepFacts): ReactNode {
  const { board, rules } = facts;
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
            {who} settled new land: +<Plural value={points} one="# point" other="# points" />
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
      return scenarioEventText(event, step, facts);
    default:
      return null;
  }
}
