// The lessons that a first match needs.
import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import type { Award } from '@/api/protocol';
import { CREAM, INK } from '@/game/art/palette';
import { CardPicture, PiecePicture } from '@/game/art/pictures';
import { cornerPoint, translate } from '@/game/board/geometry';
import { WardenOnBoard } from '@/game/board/Pieces';
import { CARDS } from '@/game/cards/cards';
import { awardText } from '@/game/modules/awardText';
import { cardEffect, cardName } from '@/game/words/cards';
import { pieceName } from '@/game/words/words';
import { BAY, ISLE, piecesOf } from './parts/exampleBoards';
import { Catalogue, Lesson, PICTURE, priced, Scene, worth, type LessonProps } from './parts/Lesson';
import { PracticeRoll } from './parts/PracticeRoll';
import { TerrainKey } from './TerrainKey';

export function Goal({ rules }: LessonProps) {
  const { points_to_win: target, starting_camps: camps, pieces } = rules;
  const award = (wanted: Award) =>
    rules.awards.find((each) => each.award === wanted) ?? { points: 0, least: 0 };
  const [trail, army] = [award('longest_trail'), award('largest_army')];
  const cardPoints =
    rules.cards.flatMap(({ effects }) => effects).find((effect) => effect.type === 'points')
      ?.points ?? 0;
  return (
    <Lesson
      picture={
        <Catalogue
          entries={[
            {
              picture: <PiecePicture piece="camp" colour="red" size={PICTURE} />,
              name: worth(pieceName('camp'), pieces.camp.points),
              text: t`You begin with ${camps}.`,
            },
            {
              picture: <PiecePicture piece="stronghold" colour="red" size={PICTURE} />,
              name: worth(pieceName('stronghold'), pieces.stronghold.points),
              text: t`A Camp, grown.`,
            },
            {
              picture: <CardPicture card="road_building" size={PICTURE} />,
              name: worth(awardText('longest_trail').name, trail.points),
              text: t`The longest unbroken line of ${{ least: trail.least }} or more Trails.`,
            },
            {
              picture: <CardPicture card="knight" size={PICTURE} />,
              name: worth(awardText('largest_army').name, army.points),
              text: t`The most Knights played, ${{ least: army.least }} or more.`,
            },
            {
              picture: <CardPicture card="victory_point" size={PICTURE} />,
              name: worth(t`Victory Point card`, cardPoints),
              text: t`Hidden until the end.`,
            },
          ]}
        />
      }
    >
      <p>
        <Trans>
          You and your rivals have landed on one small island.{' '}
          <b>The first to have {target} points on their own turn wins.</b>
        </Trans>
      </p>
      <p>
        {t`Points come mostly from building. Building costs supplies, and supplies come from the land beside what you have built already. So each new Camp makes the next one easier, until the good sites run out.`}
      </p>
      <p>
        {t`Nobody is knocked out, and nothing that you build can be destroyed. Of your points, only the two awards can be taken from you, by a rival who does better.`}
      </p>
    </Lesson>
  );
}

export function Land() {
  return (
    <Lesson picture={<TerrainKey />}>
      <p>
        <Trans>
          The island is made of hexes. Each yields one of the five <b>supplies</b>: Wood, Clay,
          Wool, Grain or Stone. The desert yields nothing.
        </Trans>
      </p>
      <p>
        <Trans>
          A hex yields when two dice add up to <b>its number</b>. The dots under the number, its{' '}
          <b>pips</b>, say how often that is in 36 rolls: five times for the red 6 and 8, and once
          for a 2 or a 12.
        </Trans>
      </p>
      <p>{t`Camps stand on the corners where hexes meet. Trails lie along the edges between them.`}</p>
    </Lesson>
  );
}

export function Start() {
  return (
    <Lesson
      picture={
        <Scene
          board={ISLE}
          pieces={piecesOf('red', { camp: ['0,0,N'], trail: ['0,0,NW'] })}
          label={t`A Camp with a Trail. The three corners next to it are crossed out.`}
          caption={t`This Camp touches three supplies and 12 pips: a fine start. Nobody may build on the crossed corners.`}
        >
          {['0,-1,S', '1,-1,S', '1,-2,S'].map((corner) => (
            <g key={corner} transform={translate(cornerPoint(corner))} strokeLinecap="round">
              <circle r="18" fill={INK} stroke={CREAM} strokeWidth="3" />
              <path d="M-7-7 7 7M7-7-7 7" stroke={CREAM} strokeWidth="4.5" />
            </g>
          ))}
        </Scene>
      }
    >
      <p>
        <Trans>
          In turn, everybody places a free <b>Camp</b> and a <b>Trail</b> that touches it. Then they
          do so again in reverse order. Your second Camp gives you one supply from each hex around
          it.
        </Trans>
      </p>
      <p>
        <Trans>
          <b>No two buildings may ever stand on neighbouring corners</b>, whoever owns them.
        </Trans>
      </p>
      <p>
        <Trans>
          Look for many pips and many different supplies, and point your Trails at sites where you
          would like to build next. In a room with <b>fair starts</b> all this is dealt for you.
        </Trans>
      </p>
    </Lesson>
  );
}

export function Turn({ rules }: LessonProps) {
  const [campYield, strongholdYield] = [rules.pieces.camp.yields, rules.pieces.stronghold.yields];
  return (
    <Lesson picture={<PracticeRoll rules={rules} />}>
      <ol>
        <li>
          <Trans>
            <b>Roll.</b> Every hex with that number yields to every building on its corners:{' '}
            <Plural value={campYield} one="# supply" other="# supplies" /> to a Camp,{' '}
            {strongholdYield} to a Stronghold. That goes for all players, so you earn on your
            rivals’ turns too.
          </Trans>
        </li>
        <li>
          <Trans>
            <b>Trade and build</b>, as much as you can pay for, in any order.
          </Trans>
        </li>
        <li>
          <Trans>
            <b>End your turn.</b> You keep whatever you have not spent.
          </Trans>
        </li>
      </ol>
      <p>
        {t`You need not remember any of it: only legal sites light up, and one sentence on the screen always says what to do next.`}
      </p>
    </Lesson>
  );
}

export function Building({ rules: { pieces, card_cost } }: LessonProps) {
  const [trails, camps, strongholds] = [
    pieces.trail.stock,
    pieces.camp.stock,
    pieces.stronghold.stock,
  ];
  return (
    <Lesson
      picture={
        <Catalogue
          entries={[
            ...(['trail', 'camp', 'stronghold'] as const).map((piece) => ({
              picture: <PiecePicture piece={piece} colour="blue" size={PICTURE} />,
              name: pieceName(piece),
              ...priced(pieces[piece].cost),
            })),
            {
              picture: <CardPicture card="back" size={PICTURE} />,
              name: t`Development Card`,
              ...priced(card_cost),
            },
          ]}
        />
      }
    >
      <p>
        <Trans>
          A <b>Trail</b> continues from one of your Trails or buildings, but not through a rival’s
          building. A new <b>Camp</b> must touch one of your Trails, so Trails are how you reach
          fresh land.
        </Trans>
      </p>
      <p>
        <Trans>
          A <b>Stronghold</b> replaces one of your Camps and doubles its yield. That Camp comes back
          to you, to be built again.
        </Trans>
      </p>
      <p>{t`You have ${trails} Trails, ${camps} Camps and ${strongholds} Strongholds in all.`}</p>
    </Lesson>
  );
}

export function Trade({ rules: { bank_rate: rate } }: LessonProps) {
  return (
    <Lesson
      picture={
        <Scene
          board={BAY}
          pieces={[
            ...piecesOf('orange', { camp: ['0,0,N'] }),
            ...piecesOf('blue', { camp: ['2,0,N'] }),
          ]}
          label={t`Two Camps on the coast, each at the pier of a harbor.`}
          caption={t`Orange gives any three alike for one. Blue gives two Wool for one.`}
        />
      }
    >
      <p>
        {t`You will seldom earn exactly what you need. On your own turn, after the roll, there are two ways to mend that.`}
      </p>
      <p>
        <Trans>
          <b>With players:</b> offer any supplies for any others, to one rival or to all. Each may
          accept, decline or name other terms. In a rival’s turn, press a card in your hand to
          propose a trade to them.
        </Trans>
      </p>
      <p>
        <Trans>
          <b>With the bank:</b> give {rate} alike for any one. With a building at a <b>harbor</b> it
          is three alike, or just two of the supply that the harbor shows.
        </Trans>
      </p>
    </Lesson>
  );
}

export function Warden({ rules: { discard_above: limit } }: LessonProps) {
  return (
    <Lesson
      picture={
        <Scene
          board={ISLE}
          pieces={piecesOf('blue', { stronghold: ['0,0,S'], trail: ['0,1,W'] })}
          label={t`The Warden stands on Wool 8, beside a blue Stronghold.`}
          caption={t`Until the Warden moves on, an 8 brings Blue no Wool.`}
        >
          <WardenOnBoard board={ISLE} at={[-1, 1]} />
        </Scene>
      }
    >
      <p>{t`No hex has a 7, the likeliest roll of all. When one is rolled:`}</p>
      <ol>
        <li>
          <Trans>
            Everybody with <b>more than {limit} supplies discards half</b>, rounded down. So spend
            rather than hoard.
          </Trans>
        </li>
        <li>
          <Trans>
            The roller moves the <b>Warden</b> to another hex, which yields nothing for as long as
            it stands there.
          </Trans>
        </li>
        <li>{t`The roller takes one supply, unseen, from a rival with a building on that hex.`}</li>
      </ol>
    </Lesson>
  );
}

export function Cards() {
  return (
    <Lesson
      picture={
        <Catalogue
          entries={CARDS.map((card) => ({
            picture: <CardPicture card={card} size={PICTURE} />,
            name: cardName(card),
            text: cardEffect(card, false),
          }))}
        />
      }
    >
      <p>
        <Trans>
          A <b>Development Card</b> is drawn from a shuffled deck, and only you see it. Most of them
          are Knights.
        </Trans>
      </p>
      <p>
        <Trans>
          You may play <b>one a turn</b>, before or after your roll, but not on the turn that you
          bought it. A Knight is the way to drive the Warden off your best hex, and makes nobody
          discard.
        </Trans>
      </p>
      <p>
        {t`Victory Point cards are never played. They count at once, which is how a quiet rival can win from behind.`}
      </p>
    </Lesson>
  );
}
