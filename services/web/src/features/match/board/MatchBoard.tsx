import { t } from '@lingui/core/macro';
import { use } from 'react';
import type { Colour, Move } from '@/api/protocol';
import { usePreferences } from '@/api/storage/preferences';
import { AdviceMark, ZoomToAdvice } from '@/game/advice/AdviceMark';
import { edgeMiddle, HEX_RADIUS } from '@/game/board/geometry';
import { MoveTrace } from '@/game/board/MoveTrace';
import { PieceOnBoard } from '@/game/board/Pieces';
import { Sites } from '@/game/board/Sites';
import { BoardStage } from '@/game/stage/BoardStage';
import { Position, Yields } from '@/game/table/Position';
import { useTable } from '@/game/table/table';
import { DevNames } from '../dev/DevTools';
import { EventBanner } from '../feedback/EventBanner';
import { AskedHintContext } from '../hints/useAskedHint';
import { hasOptions, isBuild, type BoardChoice } from '../state/boardChoices';
import { useDraft } from '../state/draft';
import { placesStronghold } from '../state/siegeTerms';
import type { Task } from '../state/task';
import { ChoiceNote } from './ChoiceNote';
import { useConfirm } from './useConfirm';
import { ZoomOutWhenIdle } from './ZoomOutWhenIdle';

const PIECE_RADIUS = 58;

/** The moves that the preference for one click applies to. */
const isPurchase = (move: Move) =>
  isBuild(move) || ['guard', 'promote', 'activate', 'palisade'].includes(move.type);

function liftedBy(task: Task | null) {
  if (task?.kind === 'move_ship') return task.from;
  return task?.kind === 'aim' && task.action === 'move_guard' ? task.first : null;
}

function PiecePreview({ move, colour }: { move: Move; colour: Colour }) {
  if (!isBuild(move) && move.type !== 'move_ship') return null;
  return (
    <g pointerEvents="none">
      {move.type === 'move_ship' ? (
        <>
          <MoveTrace from={edgeMiddle(move.from)} to={edgeMiddle(move.to)} />
          <PieceOnBoard kind="ship" at={move.to} colour={colour} />
        </>
      ) : (
        <PieceOnBoard kind={move.type} at={move.at} colour={colour} />
      )}
    </g>
  );
}

export function MatchBoard({ className }: { className?: string }) {
  const table = useTable();
  const { board, mine } = table;
  const { task, choices, isQuiet, chosen, begin, change } = useDraft();
  const confirmOf = useConfirm();
  const { one_click_build } = usePreferences();
  const advised = use(AskedHintContext)?.move;
  const [first] = chosen?.moves ?? [];
  const preview: Move | undefined =
    first?.type === 'camp' && placesStronghold(table, mine?.seat)
      ? { type: 'stronghold', at: first.at }
      : first;

  const pick = (choice: BoardChoice | undefined) => {
    const isAtOnce =
      one_click_build && choice && !hasOptions(choice) && choice.moves.every(isPurchase);
    if (choice?.moves.length === 0) begin({ task: choice.next });
    else if (choice && (choice === chosen || isAtOnce)) confirmOf(choice)?.();
    else if (choice && isQuiet) begin({ site: choice.id });
    else change({ site: choice?.id ?? null });
  };

  const sites = choices.length > 0 && (
    <Sites
      sites={choices}
      chosen={chosen}
      isQuiet={isQuiet}
      isOverPreview={preview && !isBuild(preview) && preview.type !== 'move_ship'}
      onPick={pick}
    />
  );
  // Lit hexes lie under the pieces, and lit corners and edges over them.
  const onHexes = choices.some(({ shape }) => shape === 'land' || shape === 'water');

  return (
    <BoardStage
      board={board}
      label={t`Board`}
      movable
      switchable
      className={className}
      note={
        chosen && {
          at: chosen.point,
          clearance: onHexes ? HEX_RADIUS : PIECE_RADIUS,
          content: <ChoiceNote choice={chosen} />,
        }
      }
      overlay={<EventBanner dimmed={chosen !== undefined} />}
    >
      <ZoomOutWhenIdle />
      {onHexes && sites ? sites : <Yields />}
      <Position
        warden={preview?.type === 'warden' ? preview.to : undefined}
        pirate={
          preview?.type === 'pirate' || preview?.type === 'take_bolt' ? preview.to : undefined
        }
        move={chosen && !hasOptions(chosen) ? preview : undefined}
        lifted={liftedBy(task)}
      />
      {!onHexes && sites}
      {advised && mine && <AdviceMark move={advised} colour={mine.colour} />}
      {advised && <ZoomToAdvice move={advised} />}
      {preview && mine && <PiecePreview move={preview} colour={mine.colour} />}
      <DevNames />
    </BoardStage>
  );
}
