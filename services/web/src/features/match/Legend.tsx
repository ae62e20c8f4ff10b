import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { PieceRule } from '@/api/protocol';
import { art, type PieceKind } from '@/game/art/manifest';
import { PiecePicture, WardenPicture } from '@/game/art/pictures';
import {
  hasPirate,
  hasWarden,
  kindOfBoard,
  shipsMove,
  type BoardKind,
} from '@/game/cards/boardKind';
import { CardArt } from '@/game/cards/CardArt';
import { cardsOf } from '@/game/cards/cards';
import { cardText } from '@/game/cards/effects';
import { PiratePicture } from '@/game/cards/PiratePicture';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { awardsIn } from '@/game/modules/awards';
import { awardText } from '@/game/modules/awardText';
import { pieceKindsOn } from '@/game/table/pieces';
import { scenarioLegend } from '@/game/table/scenarioLegend';
import { siegeLegend } from '@/game/table/siegeLegend';
import { useTable } from '@/game/table/table';
import { cardName } from '@/game/words/cards';
import { pieceName } from '@/game/words/words';
import { Dialog } from '@/ui/Dialog';
import type { IconName } from '@/ui/icons';
import { Icon, Picture } from '@/ui/Picture';
import { HelpChoices } from './hints/HelpChoices';
import styles from './Legend.module.css';

const SIZE = 38;

function pieceUse(piece: PieceKind, { points, yields }: PieceRule, boardKind: BoardKind): string {
  switch (piece) {
    case 'trail':
      return t`Leads to new corners.`;
    case 'ship':
      return shipsMove(boardKind)
        ? t`A Trail over water. The open end of a line may move, once a turn.`
        : t`Goes on the next edge of your lane, and never moves.`;
    case 'camp':
      return t`${plural(points, { one: '# point', other: '# points' })}. Yields ${yields} from each hex that it touches.`;
    case 'stronghold':
      return t`${plural(points, { one: '# point', other: '# points' })}. Replaces a Camp, and yields ${yields}.`;
  }
}

function Entry({
  picture,
  term,
  children,
}: {
  picture: ReactNode;
  term: ReactNode;
  children: ReactNode;
}) {
  return (
    <li className={styles.entry}>
      {picture}
      <p>
        <b>{term}</b>
        {children}
      </p>
    </li>
  );
}

export function Legend({ onClose }: { onClose: () => void }) {
  const table = useTable();
  const { board, match, mine, rules } = table;
  const [{ costs }, { siege }] = [match, rules];
  const boardKind = kindOfBoard(board);
  const awards = awardsIn(match, rules).flatMap(({ award }) =>
    rules.awards.filter((rule) => rule.award === award),
  );
  const icon = (name: IconName) => <Icon name={name} size={SIZE} className={styles.icon} />;
  return (
    <Dialog title={t`Legend`} wide onClose={onClose}>
      <ul className={styles.entries}>
        {pieceKindsOn(board).map((piece) => (
          <Entry
            key={piece}
            picture={<PiecePicture piece={piece} colour={mine?.colour ?? 'red'} size={SIZE} />}
            term={
              <>
                {pieceName(piece)} <SupplyChips bundle={costs[piece]} spread />
              </>
            }
          >
            {pieceUse(piece, rules.pieces[piece], boardKind)}{' '}
            {piece === 'stronghold' && siege && t`On Wood, Wool and Stone, the second is a Good.`}
          </Entry>
        ))}
        {siege &&
          siegeLegend(siege, mine?.colour ?? 'red', SIZE).map(({ key, text, ...entry }) => (
            <Entry key={key} {...entry}>
              {text}
            </Entry>
          ))}
        <Entry
          picture={
            <Picture viewBox="-38 -38 76 78" size={SIZE}>
              <art.NumberToken number={8} />
            </Picture>
          }
          term={t`Number`}
        >
          {t`The hex yields on this roll. More pips, more often.`}
        </Entry>
        <Entry
          picture={
            <Picture viewBox="-40 -40 80 82" size={SIZE}>
              <art.HarborSign rate={3} />
            </Picture>
          }
          term={t`Harbor`}
        >
          {t`Build at either pier for a better rate with the bank.`}
        </Entry>
        {hasWarden(boardKind) && (
          <Entry picture={<WardenPicture size={SIZE} />} term={t`Warden`}>
            {siege
              ? t`Stops the yield of its hex. It enters after the Horde’s first attack, and moves on a 7 or a chase.`
              : t`Stops the yield of its hex. Moves on a 7 or a Knight.`}
          </Entry>
        )}
        {hasPirate(boardKind) && (
          <Entry picture={<PiratePicture size={SIZE} />} term={t`Pirate`}>
            {t`Moves in the Warden’s stead. Robs a Ship, and blocks Ships around its hex.`}
          </Entry>
        )}
        {scenarioLegend(table).map(({ key, text, ...entry }) => (
          <Entry key={key} {...entry}>
            {text}
          </Entry>
        ))}
        {board.hexes.some(({ terrain }) => terrain === 'gold') && (
          <Entry
            picture={
              <Picture viewBox="-50 -76 100 100" size={SIZE} className={styles.scene}>
                <art.terrain.gold />
              </Picture>
            }
            term={t`Gold`}
          >
            {t`Yields supplies of your choice.`}
          </Entry>
        )}
        {match.extra_turns === 'special_build' && (
          <Entry picture={icon('hammer')} term={t`Special build`}>
            {t`Press “Raise flag” to build and buy when the turn in play ends.`}
          </Entry>
        )}
        {match.extra_turns === 'paired' && (
          <Entry picture={icon('people')} term={t`Paired turn`}>
            {rules.modules?.includes('eight_seats')
              ? t`After each turn the seat four further on plays, with no roll or trade with rivals.`
              : t`After each turn the seat three further on plays, with no roll or trade with rivals.`}
          </Entry>
        )}
        <Entry
          picture={icon('hand')}
          term={siege ? t`Supplies and Goods in hand` : t`Supplies in hand`}
        >
          {t`With more than ${{ limit: rules.discard_above }}, a 7 costs you half.`}
        </Entry>
        {siege ? (
          <Entry picture={icon('card')} term={t`Boons`}>
            {t`Play any number after your roll. You may keep ${{ limit: siege.boon_limit }}.`}
          </Entry>
        ) : (
          <Entry
            picture={icon('card')}
            term={
              <>
                {t`Development Cards`} <SupplyChips bundle={costs.buy_card} spread />
              </>
            }
          >
            {t`Play one a turn, from the turn after you buy it.`}
          </Entry>
        )}
        {awards.map((rule) => {
          const text = awardText(rule.award);
          return (
            <Entry key={rule.award} picture={icon(text.icon)} term={text.measure}>
              {text.rule(rule)}
            </Entry>
          );
        })}
        {cardsOf(rules).map((card) => (
          <Entry
            key={card}
            picture={<CardArt card={card} ruleset={rules} size={SIZE} />}
            term={cardName(card, rules)}
          >
            {cardText(card, rules, boardKind)}
          </Entry>
        ))}
      </ul>
      <HelpChoices />
    </Dialog>
  );
}
