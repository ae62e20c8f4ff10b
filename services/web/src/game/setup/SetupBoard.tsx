import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Colour, Corner, Layout, Start } from '@/api/protocol';
import { art } from '@/game/art/manifest';
import { CREAM, GOLD, INK } from '@/game/art/palette';
import { BoardPicture } from '@/game/board/BoardPicture';
import { cornerPoint, translate } from '@/game/board/geometry';
import { MapMarks } from '@/game/board/MapMarks';
import { PieceOnBoard, PirateOnBoard, WardenOnBoard } from '@/game/board/Pieces';
import { BoardStage } from '@/game/stage/BoardStage';
import { IconButton } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { colourOf } from './positions';
import styles from './SetupBoard.module.css';

/** Gabled, so that it is never taken for a round number token. */
const HUT = 'M0-34 27-12V24H-27V-12Z';

const NOBODYS = { fill: '#4a4f52', contrast: CREAM };

const paintOf = (colour: Colour | null) => (colour ? art.paint[colour] : NOBODYS);

interface NumeralProps {
  position: number;
  colour: Colour | null;
  ringed?: boolean;
}

/** A turn position's number, around the origin. */
function Numeral({ position, colour, ringed }: NumeralProps) {
  const { fill, contrast } = paintOf(colour);
  return (
    <g strokeLinejoin="round">
      {ringed && <path d={HUT} stroke={INK} strokeWidth="26" />}
      <path d={HUT} stroke={ringed ? GOLD : CREAM} strokeWidth={ringed ? 20 : 11} />
      <path d={HUT} fill={fill} stroke={INK} strokeWidth="4" />
      <text y="15" textAnchor="middle" fontSize="40" fontWeight="900" fill={contrast}>
        {position + 1}
      </text>
    </g>
  );
}

interface StartBadgeProps {
  position: number;
  size: number;
  /** As the second Camp is. */
  ringed?: boolean;
}

export function StartBadge({ position, size, ringed }: StartBadgeProps) {
  const viewBox = ringed ? '-43 -48 86 86' : '-36 -41 72 72';
  return (
    <svg aria-hidden viewBox={viewBox} width={size} height={size}>
      <Numeral position={position} colour={colourOf(position)} ringed={ringed} />
    </svg>
  );
}

function StartOnBoard({ start, position, colour }: NumeralProps & { start: Start }) {
  const at = (corner: Corner) => translate(cornerPoint(corner));
  return (
    <>
      {start.trails.map((edge) => (
        <PieceOnBoard key={edge} kind="trail" at={edge} colour={colour} />
      ))}
      {start.targets.map(
        (corner, index) =>
          corner && (
            <g key={index} transform={at(corner)}>
              <circle r="14" fill={CREAM} stroke={INK} strokeWidth="3" strokeDasharray="5.5 3.3" />
              <circle r="8.5" fill={paintOf(colour).fill} stroke={INK} strokeWidth="1.5" />
            </g>
          ),
      )}
      {start.camps.map((corner, index) => (
        <g key={corner} transform={at(corner)}>
          <Numeral position={position} colour={colour} ringed={index === 1} />
        </g>
      ))}
    </>
  );
}

interface SetupBoardProps {
  board: Layout;
  /** In turn order. */
  starts: Start[];
  label: string;
  /** The turn position to pick out from the others. */
  highlighted?: number;
  /** Where players have colours already, a coloured start would be taken for somebody's own. */
  neutral?: boolean;
}

/** A board as it is laid out before the first roll. It fills the grid cell that it is in. */
export function SetupBoard({ board, starts, label, highlighted, neutral }: SetupBoardProps) {
  const [enlarged, setEnlarged] = useState(false);
  const colourAt = (position: number) => (neutral ? null : colourOf(position));
  const lanes = board.scenario?.name === 'sea_forts' ? board.scenario.lanes : [];
  const pieces = (
    <>
      <MapMarks board={board} colours={lanes.map((_, position) => colourAt(position))} />
      {lanes.map(({ camp }, position) => (
        <g key={camp} transform={translate(cornerPoint(camp))}>
          <Numeral position={position} colour={colourAt(position)} />
        </g>
      ))}
      {board.warden && <WardenOnBoard board={board} at={board.warden} />}
      {board.pirate && <PirateOnBoard board={board} at={board.pirate} />}
      {starts.map((start, position) => (
        <g
          key={position}
          className={(highlighted ?? position) === position ? styles.start : styles.faded}
        >
          <StartOnBoard start={start} position={position} colour={colourAt(position)} />
        </g>
      ))}
    </>
  );
  // Zooming has a dialog of its own, so that a swipe or the wheel over the board scrolls the page.
  return (
    <div className={styles.water}>
      <BoardPicture board={board} label={label} className={styles.board}>
        {pieces}
      </BoardPicture>
      <IconButton
        icon="fit"
        tone="plain"
        label={t`Enlarge the board`}
        className={styles.enlarge}
        onClick={() => setEnlarged(true)}
      />
      {enlarged && (
        <Dialog title={label} full onClose={() => setEnlarged(false)}>
          <BoardStage board={board} label={label} movable className={styles.enlarged}>
            {pieces}
          </BoardStage>
        </Dialog>
      )}
    </div>
  );
}
