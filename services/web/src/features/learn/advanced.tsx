// The lessons for other maps and larger tables.
import { PirateOnBoard } from '@/game/board/Pieces';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { Lesson, Scene } from './Lesson';
import { piecesOf, STRAIT } from './exampleBoards';
import { TableOfSix } from './TableOfSix';

export function Sea() {
  return (
    <Lesson
      picture={
        <Scene
          board={STRAIT}
          pieces={piecesOf('orange', {
            camp: ['1,-1,S', '3,-1,S'],
            ship: ['1,0,NW', '1,0,NE', '2,0,NW', '2,0,NE'],
          })}
          label="Four Ships lead from a Camp to another on a small island of gold. The Pirate lies in the water nearby."
          caption="Orange has sailed to a small island, for 2 extra points and a share of its gold."
        >
          <PirateOnBoard board={STRAIT} at={[2, 1]} />
        </Scene>
      }
    >
      <p>
        Sea maps are played to <b>14 points</b>. All begin on the main island, and your first Camp
        on each small island earns <b>2 extra points</b>.
      </p>
      <p>
        A <b>Ship</b> <SupplyChips bundle={[1, 0, 1, 0, 0]} spread /> costs Wood and Wool. It is a
        Trail for water, and counts for the Longest Trail, but the two join only at one of your
        buildings. Once a turn you may move the Ship at the loose end of a line, unless you have
        just built it.
      </p>
      <p>
        <b>Gold</b> yields whichever supplies you like.
      </p>
      <p>
        On a 7 or a Knight you may move the <b>Pirate</b> instead of the Warden. It robs a rival
        with a Ship beside its hex, and no Ship there can be built or moved.
      </p>
    </Lesson>
  );
}

export function LargeTables() {
  return (
    <Lesson picture={<TableOfSix />}>
      <p>
        Five or six play with a larger bank and deck. The wait is longer, and hands grow past seven
        meanwhile, so the host picks one of two ways to spend sooner, or neither.
      </p>
      <p>
        <b>Special build:</b> raise your flag at any time. When the turn in play ends, you may build
        and buy from your hand. You cannot trade, play a card, move a Ship or win until your own
        turn.
      </p>
      <p>
        <b>Paired turns:</b> after each turn, the player three seats further on takes a turn with no
        roll and no trade with players, and may win in it.
      </p>
    </Lesson>
  );
}
