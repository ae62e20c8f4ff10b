import { use, useEffect, useEffectEvent } from 'react';
import type { Colour, CostlyDecision } from '@/api/protocol';
import { AdviceMark } from '@/game/advice/AdviceMark';
import type { Point } from '@/game/board/geometry';
import { placeOf, pointOf } from '@/game/board/places';
import { CameraControlContext } from '@/game/board/useCamera';

/** The move played and the better one, on the board. Both are brought into view. */
export function DecisionMarks({ decision, colour }: { decision: CostlyDecision; colour: Colour }) {
  const { played, better } = decision;
  const cameraControl = use(CameraControlContext);
  const show = useEffectEvent((points: Point[]) =>
    points.length > 0 ? cameraControl?.show(points) : cameraControl?.release(),
  );
  useEffect(() => {
    show([played, ...better].flatMap((move) => pointOf(placeOf(move)) ?? []));
  }, [played, better]);
  return (
    <>
      <AdviceMark kind="played" move={played} colour={colour} />
      {better.map((move, index) => (
        <AdviceMark key={index} move={move} colour={colour} />
      ))}
    </>
  );
}
