import { useEffect, useEffectEvent, useState } from 'react';
import type { Move } from '@/api/protocol';
import { turnBack, turnOn, type Recording } from './parts/recording';

const SPEEDS = [1, 2, 4, 8];
const MOVE_MS = 1_000;
/** These change nothing on the board, and pass sooner. */
const QUIET_MOVES: Move['type'][] = ['decline', 'cancel_offer', 'end_turn', 'flag'];
const QUIET_MOVE_MS = 350;

/** Where a replay stands among its `last` moves, and the ways to move it. */
export function usePlayhead(recording: Recording | undefined, last: number, first: number) {
  const [position, setPosition] = useState(first);
  const [running, setRunning] = useState(false);
  const [speed, setSpeed] = useState(1);
  const playing = running && position < last;
  const shown = recording?.frames[position - 1]?.step.move.type;
  const nextHasCome = position < (recording?.frames.length ?? 0);

  useEffect(() => {
    if (!playing || !nextHasCome) return undefined;
    const wait = !shown || QUIET_MOVES.includes(shown) ? QUIET_MOVE_MS : MOVE_MS;
    const timer = setTimeout(() => setPosition(position + 1), wait / speed);
    return () => clearTimeout(timer);
  }, [playing, nextHasCome, position, shown, speed]);

  const goTo = (wanted: number) => {
    setRunning(false);
    setPosition(Math.max(0, Math.min(last, wanted)));
  };
  const jump = (to: typeof turnOn) =>
    recording && position <= recording.frames.length && goTo(to(recording, position));

  return {
    position,
    last,
    playing,
    speed,
    goTo,
    turnBack: () => void jump(turnBack),
    turnOn: () => void jump(turnOn),
    toggle: () => {
      if (position === last) setPosition(0);
      setRunning(!playing);
    },
    changeSpeed: () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1),
  };
}

export type Playhead = ReturnType<typeof usePlayhead>;

/** The keys work anywhere on the page, but for a control that has its own use for them. */
export function usePlayheadKeys(head: Playhead) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    const within = (selector: string) => target instanceof Element && target.closest(selector);
    if (ctrlKey || metaKey || altKey || within('dialog, input:not([data-playhead])')) return;
    if (event.defaultPrevented || (key === ' ' && within('button, summary'))) return;
    const actions: Record<string, () => void> = {
      ArrowLeft: shiftKey ? head.turnBack : () => head.goTo(head.position - 1),
      ArrowRight: shiftKey ? head.turnOn : () => head.goTo(head.position + 1),
      Home: () => head.goTo(0),
      End: () => head.goTo(head.last),
      ' ': head.toggle,
    };
    const action = actions[key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
