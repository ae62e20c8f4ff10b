// The lessons that a first match needs.
import { CREAM, INK } from '@/game/art/palette';
import { CardPicture, PiecePicture } from '@/game/art/pictures';
import { cornerPoint, translate } from '@/game/board/geometry';
import { WardenOnBoard } from '@/game/board/Pieces';
import { CARDS } from '@/game/cards/cards';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { CARD_EFFECTS, CARD_NAMES } from '@/game/words/words';
import { Catalogue, Lesson, Scene } from './Lesson';
import { PracticeRoll } from './PracticeRoll';
import { BAY, ISLE, piecesOf } from './exampleBoards';
import { TerrainKey } from './TerrainKey';

const PICTURE = 46;

export function Goal() {
  return (
    <Lesson
      picture={
        <Catalogue
          entries={[
            {
              picture: <PiecePicture piece="camp" colour="red" size={PICTURE} />,
              name: 'Camp: 1 point',
              text: 'You begin with two.',
            },
            {
              picture: <PiecePicture piece="stronghold" colour="red" size={PICTURE} />,
              name: 'Stronghold: 2 points',
              text: 'A Camp, grown.',
            },
            {
              picture: <CardPicture card="road_building" size={PICTURE} />,
              name: 'Longest Trail: 2 points',
              text: 'The longest unbroken line of five or more Trails.',
            },
            {
              picture: <CardPicture card="knight" size={PICTURE} />,
              name: 'Largest Army: 2 points',
              text: 'The most Knights played, three or more.',
            },
            {
              picture: <CardPicture card="victory_point" size={PICTURE} />,
              name: 'Victory Point card: 1 point',
              text: 'Hidden until the end.',
            },
          ]}
        />
      }
    >
      <p>
        You and your rivals have landed on one small island.{' '}
        <b>The first to have 10 points on their own turn wins.</b>
      </p>
      <p>
        Points come mostly from building. Building costs supplies, and supplies come from the land
        beside what you have built already. So each new Camp makes the next one easier, until the
        good places run out.
      </p>
      <p>
        Nobody is knocked out, and nothing that you build can be destroyed. Of your points, only the
        two awards can be taken from you, by a rival who does better.
      </p>
    </Lesson>
  );
}

export function Land() {
  return (
    <Lesson picture={<TerrainKey />}>
      <p>
        The island is made of hexes. Each yields one of the five <b>supplies</b>: Wood, Clay, Wool,
        Grain or Stone. The desert yields nothing.
      </p>
      <p>
        A hex yields when two dice add up to <b>its number</b>. The dots under the number, its{' '}
        <b>pips</b>, say how often that is in 36 rolls: five times for the red 6 and 8, and once for
        a 2 or a 12.
      </p>
      <p>Camps stand on the corners where hexes meet. Trails lie along the edges between them.</p>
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
          label="A Camp with a Trail. The three corners next to it are crossed out."
          caption="This Camp touches three supplies and 12 pips: a fine start. Nobody may build on the crossed corners."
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
        In turn, everybody places a free <b>Camp</b> and a <b>Trail</b> that touches it. Then they
        do so again in reverse order. Your second Camp gives you one supply from each hex around it.
      </p>
      <p>
        <b>No two buildings may ever stand on neighbouring corners</b>, whoever owns them.
      </p>
      <p>
        Look for many pips and many different supplies, and point your Trails at places where you
        would like to build next. In a room with <b>fair starts</b> all this is dealt for you.
      </p>
    </Lesson>
  );
}

export function Turn() {
  return (
    <Lesson picture={<PracticeRoll />}>
      <ol>
        <li>
          <b>Roll.</b> Every hex with that number yields to every building on its corners: one
          supply to a Camp, two to a Stronghold. That goes for all players, so you earn on your
          rivals’ turns too.
        </li>
        <li>
          <b>Trade and build</b>, as much as you can pay for, in any order.
        </li>
        <li>
          <b>End your turn.</b> You keep whatever you have not spent.
        </li>
      </ol>
      <p>
        You need not remember any of it: only legal places light up, and one sentence on the screen
        always says what to do next.
      </p>
    </Lesson>
  );
}

export function Building() {
  return (
    <Lesson
      picture={
        <Catalogue
          entries={[
            {
              picture: <PiecePicture piece="trail" colour="blue" size={PICTURE} />,
              name: 'Trail',
              text: 'Wood, Clay',
              aside: <SupplyChips bundle={[1, 1, 0, 0, 0]} spread />,
            },
            {
              picture: <PiecePicture piece="camp" colour="blue" size={PICTURE} />,
              name: 'Camp',
              text: 'Wood, Clay, Wool, Grain',
              aside: <SupplyChips bundle={[1, 1, 1, 1, 0]} spread />,
            },
            {
              picture: <PiecePicture piece="stronghold" colour="blue" size={PICTURE} />,
              name: 'Stronghold',
              text: '2 Grain, 3 Stone',
              aside: <SupplyChips bundle={[0, 0, 0, 2, 3]} spread />,
            },
            {
              picture: <CardPicture card="back" size={PICTURE} />,
              name: 'Development Card',
              text: 'Wool, Grain, Stone',
              aside: <SupplyChips bundle={[0, 0, 1, 1, 1]} spread />,
            },
          ]}
        />
      }
    >
      <p>
        A <b>Trail</b> continues from one of your Trails or buildings, but not through a rival’s
        building. A new <b>Camp</b> must touch one of your Trails, so Trails are how you reach fresh
        land.
      </p>
      <p>
        A <b>Stronghold</b> replaces one of your Camps and doubles its yield. That Camp comes back
        to you, to be built again.
      </p>
      <p>You have 15 Trails, 5 Camps and 4 Strongholds in all.</p>
    </Lesson>
  );
}

export function Trade() {
  return (
    <Lesson
      picture={
        <Scene
          board={BAY}
          pieces={[
            ...piecesOf('orange', { camp: ['0,0,N'] }),
            ...piecesOf('blue', { camp: ['2,0,N'] }),
          ]}
          label="Two Camps on the coast, each at the pier of a harbor."
          caption="Orange gives any three alike for one. Blue gives two Wool for one."
        />
      }
    >
      <p>
        You will seldom earn exactly what you need. On your own turn, after the roll, there are two
        ways to mend that.
      </p>
      <p>
        <b>With players:</b> offer any supplies for any others, to one rival or to all. Each may
        accept, decline or name other terms.
      </p>
      <p>
        <b>With the bank:</b> give four alike for any one. With a building at a <b>harbor</b> it is
        three alike, or just two of the supply that the harbor shows.
      </p>
    </Lesson>
  );
}

export function Warden() {
  return (
    <Lesson
      picture={
        <Scene
          board={ISLE}
          pieces={piecesOf('blue', { stronghold: ['0,0,S'], trail: ['0,1,W'] })}
          label="The Warden stands on Wool 8, beside a blue Stronghold."
          caption="Until the Warden moves on, an 8 brings Blue no Wool."
        >
          <WardenOnBoard board={ISLE} at={[-1, 1]} />
        </Scene>
      }
    >
      <p>No hex has a 7, the likeliest roll of all. When one is rolled:</p>
      <ol>
        <li>
          Everybody with <b>more than seven supplies discards half</b>, rounded down. So spend
          rather than hoard.
        </li>
        <li>
          The roller moves the <b>Warden</b> to another hex, which yields nothing for as long as it
          stands there.
        </li>
        <li>The roller takes one supply, unseen, from a rival with a building on that hex.</li>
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
            name: CARD_NAMES[card],
            text: CARD_EFFECTS[card],
          }))}
        />
      }
    >
      <p>
        A <b>Development Card</b> is drawn from a shuffled deck, and only you see it. Most of them
        are Knights.
      </p>
      <p>
        You may play <b>one a turn</b>, before or after your roll, but not on the turn that you
        bought it. A Knight is the way to drive the Warden off your best hex, and makes nobody
        discard.
      </p>
      <p>
        Victory Point cards are never played. They count at once, which is how a quiet rival can win
        from behind.
      </p>
    </Lesson>
  );
}
