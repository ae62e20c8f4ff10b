// What Sea Forts puts on the board.
import { t } from '@lingui/core/macro';
import { Fragment, use } from 'react';
import type { Edge, Hex, Layout } from '@/api/protocol';
import { boardArt } from '@/game/art/boardArt';
import { paintOf } from '@/game/art/palette';
import { Strength, Warship } from '@/game/art/scenarioPieces';
import { bearing, cornerPoint, edgeAngle, edgeMiddle, hexPoint, translate } from './geometry';
import { Landmark } from './Landmark';
import { fortName, laneName } from './markNames';
import type { MarkedLane, Owner } from './marks';
import { Parts3dContext } from './parts3d';
import { piratePoint } from './placement';
import { Sign } from './Sign';
import { cornerName, edgeName, hexNameAt } from './siteNames';

interface LaneProps {
  board: Layout;
  lane: MarkedLane;
}

/** The edges that are still to be sailed, and the landing. */
export function LaneOnBoard({ board, lane }: LaneProps) {
  const { colour, owner, edges, sailed, landing } = lane;
  return (
    <>
      <g role="img" aria-label={laneName(lane)}>
        {edges
          .filter((edge) => !sailed.includes(edge))
          .map((edge) => (
            <Landmark
              key={edge}
              kind="laneEdge"
              {...edgeMiddle(edge)}
              bearing={edgeAngle(edge)}
              colour={colour}
            />
          ))}
      </g>
      <g
        role="img"
        aria-label={t`${owner}’s landing on the ${{ place: cornerName(board, landing) }}`}
      >
        <Landmark kind="landing" {...cornerPoint(landing)} colour={colour} />
      </g>
    </>
  );
}

function WarshipOnBoard({ board, at, colour, owner }: Owner & { board: Layout; at: Edge }) {
  const parts3d = use(Parts3dContext);
  const paint = paintOf(colour);
  return (
    <g role="img" aria-label={t`${owner}’s Warship on the ${{ place: edgeName(board, at) }}`}>
      {parts3d ? (
        <parts3d.Warship at={at} colour={colour} />
      ) : (
        <g transform={translate(edgeMiddle(at))}>
          <g transform={`rotate(${edgeAngle(at)})`}>
            <boardArt.Wake paint={paint} />
          </g>
          <Warship paint={paint} />
        </g>
      )}
    </g>
  );
}

/** The Warships, and the Fort for as long as it stands. */
export function LanePieces({ board, lane }: LaneProps) {
  const { colour, owner, warships, strength } = lane;
  const fort = cornerPoint(lane.fort);
  return (
    <>
      {warships.map((at) => (
        <WarshipOnBoard key={at} board={board} at={at} colour={colour} owner={owner} />
      ))}
      {strength !== 0 && (
        <g role="img" aria-label={fortName(board, lane)}>
          <Landmark kind="fort" {...fort} colour={colour} />
          <Sign at={fort}>{strength !== undefined && <Strength strength={strength} />}</Sign>
        </g>
      )}
    </>
  );
}

/** An arrow on each hex of the loop, so that the hexes to come can be counted. */
export function FleetLoop({ board, loop }: { board: Layout; loop: Hex[] }) {
  return (
    <g role="img" aria-label={t`The fleet’s one-way loop of ${{ count: loop.length }} hexes`}>
      {loop.map((hex, step) => {
        const from = hexPoint(hex);
        const onward = bearing(from, hexPoint(loop[(step + 1) % loop.length] ?? hex));
        return (
          <Fragment key={step}>
            <Landmark kind="loopStep" {...from} bearing={onward} />
            <Landmark kind="loopArrow" {...piratePoint(board, hex)} bearing={onward} />
          </Fragment>
        );
      })}
    </g>
  );
}

export function FleetOnBoard({ board, at }: { board: Layout; at: Hex }) {
  return (
    <g role="img" aria-label={t`The fleet on ${{ place: hexNameAt(board, at) }}`}>
      <Landmark kind="fleet" {...piratePoint(board, at)} />
    </g>
  );
}
