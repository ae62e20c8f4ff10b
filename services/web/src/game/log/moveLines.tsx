// Puts a move into a sentence.

import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Card, SeenStep } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { WardenPicture } from '@/game/art/pictures';
import { edgeName, hexNameAt } from '@/game/board/siteNames';
import { bundleOf, NOTHING, total, withCount } from '@/game/cards/bundle';
import { CardArt } from '@/game/cards/CardArt';
import { PiratePicture } from '@/game/cards/PiratePicture';
import { picksOnlyForGold } from '@/game/results/steps';
import { cardName } from '@/game/words/cards';
import { Icon } from '@/ui/Picture';
import { buildText } from './buildText';
import { Bundle, NamedSupply, OwnPiece, Spoken, Who } from './Narration';
import { battleText, claimText } from './scenarioLines';
import { siegeMoveText } from './siegeLines';
import type { StepFacts } from './stepFacts';

export const namedCard = (card: Card, rules: Rules) => (
  <>
    <Spoken seen={<CardArt card={card} ruleset={rules} />} /> <bdi>{cardName(card, rules)}</bdi>
  </>
);

export function moveText(step: SeenStep, facts: StepFacts): ReactNode {
  const { seat, move, events } = step;
  const { board, rules } = facts;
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
      return <Trans>{who} undid that move</Trans>;
    case 'shut_out': {
      const rival = <Who seat={move.rival} />;
      if (move.shut)
        return (
          <Trans>
            {who} now refuses offers from {rival}
          </Trans>
        );
      return (
        <Trans>
          {who} again allows offers from {rival}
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
      return siegeMoveText(seat, move, facts);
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
