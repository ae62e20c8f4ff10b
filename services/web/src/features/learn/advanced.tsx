// The lessons for other maps and larger tables.
import { plural, t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { PirateOnBoard } from '@/game/board/Pieces';
import { describeBundle } from '@/game/cards/bundle';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { piecesOf, STRAIT } from './parts/exampleBoards';
import { Lesson, Scene, type LessonProps } from './parts/Lesson';
import { TableOfSix } from './TableOfSix';

export function Sea({ seaRules }: LessonProps) {
  const { points_to_win: target, island_points: islandPoints } = seaRules;
  const { cost } = seaRules.pieces.ship;
  const [chips, supplies] = [<SupplyChips bundle={cost} spread />, describeBundle(cost)];
  return (
    <Lesson
      picture={
        <Scene
          board={STRAIT}
          pieces={piecesOf('orange', {
            camp: ['1,-1,S', '3,-1,S'],
            ship: ['1,0,NW', '1,0,NE', '2,0,NW', '2,0,NE'],
          })}
          label={t`Four Ships lead from a Camp to another on an islet of gold. The Pirate lies in the water nearby.`}
          caption={plural(islandPoints, {
            one: 'Orange has sailed to an islet, for # extra point and a share of its gold.',
            other: 'Orange has sailed to an islet, for # extra points and a share of its gold.',
          })}
        >
          <PirateOnBoard board={STRAIT} at={[2, 1]} />
        </Scene>
      }
    >
      <p>
        <Trans>
          Sea maps are played to <b>{target} points</b>. All begin on the main island, and your
          first Camp on each islet earns{' '}
          <b>
            <Plural value={islandPoints} one="# extra point" other="# extra points" />
          </b>
          .
        </Trans>
      </p>
      <p>
        <Trans>
          A <b>Ship</b> {chips} costs {supplies}. It is a Trail for water, and counts for the
          Longest Trail, but the two join only at one of your buildings. Once a turn you may move
          the Ship at the open end of a line, unless you have just built it.
        </Trans>
      </p>
      <p>
        <Trans>
          <b>Gold</b> yields whichever supplies you like.
        </Trans>
      </p>
      <p>
        <Trans>
          On a 7 or a Knight you may move the <b>Pirate</b> instead of the Warden. It robs a rival
          with a Ship beside its hex, and no Ship there can be built or moved.
        </Trans>
      </p>
    </Lesson>
  );
}

export function LargeTables({ rules: { discard_above: limit } }: LessonProps) {
  return (
    <Lesson picture={<TableOfSix />}>
      <p>{t`Five or six play with a larger bank and deck. The wait is longer, and hands grow past ${limit} meanwhile, so the host picks one of two ways to spend sooner, or neither.`}</p>
      <p>
        <Trans>
          <b>Special build:</b> raise your flag at any time. When the turn in play ends, you may
          build and buy from your hand. You cannot trade, play a card, move a Ship or win until your
          own turn.
        </Trans>
      </p>
      <p>
        <Trans>
          <b>Paired turns:</b> after each turn, the player three seats further on takes a turn with
          no roll and no trade with players, and may win in it.
        </Trans>
      </p>
    </Lesson>
  );
}
