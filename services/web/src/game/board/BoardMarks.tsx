import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Corner, Gift, Hex, Layout } from '@/api/protocol';
import { GiftSign } from '@/game/art/GiftSign';
import { IslandFlag } from '@/game/art/scenarioPieces';
import {
  between,
  cornerPoint,
  edgeAngle,
  edgeHexes,
  edgeMiddle,
  hexCentre,
  hexPoint,
  type Point,
} from './geometry';
import { flagPoint } from './islands';
import labels from './labels.module.css';
import { Landmark } from './Landmark';
import { FleetLoop, FleetOnBoard, LaneOnBoard, LanePieces } from './Lanes';
import { islandName, placedGiftName } from './markNames';
import type { MarkedIsland, Marks } from './marks';
import { harborPoint } from './placement';
import { Pins, Sign } from './Sign';
import { cornerName } from './siteNames';
import { isLand, tileAt } from './tiles';
import { Villages } from './Villages';

/** How far a gift lies from its edge, as a share of the way to the middle of its islet. */
const GIFT_INLAND = 0.36;
/** The mark of its edge lies a little the other way, where the parcel does not hide it. */
const GIFT_EDGE_OFFSHORE = -0.14;
const PINS_IN_A_ROW = 4;

interface OnBoard {
  board: Layout;
  /** An island's flag makes way for it. */
  pirate?: Hex | null;
}

type WorkCornerKind = 'desertCorner' | 'straitCorner';

function IslandFlags({ board, islands, pirate }: OnBoard & { islands: MarkedIsland[] }) {
  const taken = board.harbors.map((harbor) => harborPoint(board, harbor));
  if (pirate) taken.push(hexPoint(pirate));
  const pinPoint = (index: number): Point => ({
    x: -4 + 22 * (index % PINS_IN_A_ROW),
    y: 20 + 23 * Math.floor(index / PINS_IN_A_ROW),
  });
  return islands.map((island, index) => {
    const point = flagPoint(board, island.hexes, taken);
    taken.push(point);
    return (
      <g key={index} role="img" aria-label={islandName(island)}>
        <Sign at={point}>
          <IslandFlag points={island.points} spent={island.spent} />
          <Pins of={island.settlers} at={pinPoint} />
        </Sign>
      </g>
    );
  });
}

function GiftOnBoard({ board, gift }: { board: Layout; gift: Gift }) {
  const middle = edgeMiddle(gift.edge);
  const islet = edgeHexes(gift.edge).find((hex) => isLand(tileAt(board, hex)));
  const inland = (share: number) => (islet ? between(middle, hexCentre(islet), share) : middle);
  return (
    <g role="img" aria-label={placedGiftName(board, gift)} className={labels.crowded}>
      <Landmark kind="giftEdge" {...inland(GIFT_EDGE_OFFSHORE)} bearing={edgeAngle(gift.edge)} />
      <Sign at={inland(GIFT_INLAND)}>
        <GiftSign kind={gift.kind} />
      </Sign>
    </g>
  );
}

function WorkCorner({ board, at, kind }: { board: Layout; at: Corner; kind: WorkCornerKind }) {
  const place = cornerName(board, at);
  const name =
    kind === 'desertCorner'
      ? t`A site for the Rampart on the ${place}`
      : t`A site for the Causeway on the ${place}`;
  return (
    <g role="img" aria-label={name}>
      <Landmark kind={kind} {...cornerPoint(at)} />
    </g>
  );
}

/** The marks of a map and its scenario. `children` are the pieces: most marks lie under them. */
export function BoardMarks({
  board,
  marks,
  pirate,
  children,
}: OnBoard & { marks: Marks; children?: ReactNode }) {
  const [fleet] = marks.loop;
  return (
    <>
      {fleet && <FleetLoop board={board} loop={marks.loop} />}
      {marks.lanes.map((lane) => (
        <LaneOnBoard key={lane.fort} board={board} lane={lane} />
      ))}
      {marks.desertCorners.map((at) => (
        <WorkCorner key={at} board={board} at={at} kind="desertCorner" />
      ))}
      {marks.straitCorners.map((at) => (
        <WorkCorner key={at} board={board} at={at} kind="straitCorner" />
      ))}
      <IslandFlags board={board} islands={marks.islands} pirate={pirate} />
      {children}
      {marks.lanes.map((lane) => (
        <LanePieces key={lane.fort} board={board} lane={lane} />
      ))}
      {fleet && <FleetOnBoard board={board} at={fleet} />}
      {marks.gifts.map((gift) => (
        <GiftOnBoard key={gift.edge} board={board} gift={gift} />
      ))}
      <Villages board={board} villages={marks.villages} />
    </>
  );
}
