import { createContext, useState } from 'react';
import { http, type Reply } from '@/api/http/http';
import type { Advice, Move } from '@/api/protocol';
import { usePlaces } from '@/api/storage/places';
import { moveInWords } from '@/game/advice/words';
import { useSession } from '@/game/room/session';
import { useTable } from '@/game/table/table';
import type { ShownHint } from './useHint';

interface AskedHint {
  /** Undefined while the match does not wait for the viewer. */
  ask?: () => void;
  shown?: ShownHint;
  move?: Move;
}

/** Null in a match that allows no hints. */
export const AskedHintContext = createContext<AskedHint | null>(null);

/** What a bot would do in the viewer's seat. It lasts until anybody moves. */
export function useAskedHint(): AskedHint | null {
  const { room, hints, step_count } = useSession();
  const { board, match, mine, seatedPlayers } = useTable();
  const token = usePlaces().find(({ code }) => code === room.code)?.token;
  const [asked, setAsked] = useState<{ at: number; reply?: Reply<Advice> }>();
  if (!hints || !mine || !token) return null;

  const ask = async () => {
    const question = { at: step_count };
    setAsked(question);
    const reply = await http.hint(room.code, token);
    setAsked((latest) => (latest === question ? { ...question, reply } : latest));
  };
  const canMove = match.awaited.includes(mine.seat) || match.legal.moves.length > 0;
  const hint = { ask: canMove ? () => void ask() : undefined };
  if (asked?.at !== step_count) return hint;

  const { reply } = asked;
  const move = reply?.ok ? reply.value.move : undefined;
  const names = seatedPlayers.map(({ name }) => name);
  let text = move ? `${moveInWords(move, board, names)}.` : 'Thinking…';
  if (reply && !reply.ok) text = reply.refusal.message;
  return { ...hint, move, shown: { text, asked: true, dismiss: () => setAsked(undefined) } };
}
