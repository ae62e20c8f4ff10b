// Extras fill seats over the protocol. Unlike bots they can have any name, and they never get in
// the way: they make only the moves that they must, and leave offers unanswered.
import type { Person } from './Person';

interface Legal {
  moves: { type: string; victim?: number | null }[];
  discard: Bounds | null;
  gold: Bounds | null;
}

interface Bounds {
  count: number;
  from: number[];
}

/** Runs in a page, for its WebSocket. Resolves once the extra is seated and ready. */
async function sit({ code, name }: { code: string; name: string }) {
  const pick = ({ count, from }: Bounds) =>
    from.map((held) => {
      const taken = Math.min(held, count);
      count -= taken;
      return taken;
    });
  const choose = ({ moves, discard, gold }: Legal) => {
    if (discard) return { type: 'discard', supplies: pick(discard) };
    if (gold) return { type: 'gold', supplies: pick(gold) };
    const harmless = moves.filter(({ type, victim }) => type === 'warden' && victim === null);
    const passing = moves.filter(({ type }) => type === 'roll' || type === 'end_turn');
    return passing[0] ?? harmless[0] ?? moves[Math.floor(moves.length / 2)];
  };

  const joined = await fetch(`/api/v1/rooms/${code}/players`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ player_name: name }),
  });
  const { token } = await joined.json();
  const socket = new WebSocket(`ws://${location.host}/api/v1/ws`, 'hexmoot.v1.json');
  const send = (frame: object) => socket.send(JSON.stringify(frame));
  let seq = 0;
  socket.onopen = () => send({ type: 'hello', room: code, token, client: 'extra' });
  await new Promise<void>((ready, refused) => {
    socket.onmessage = ({ data }) => {
      const { type, room, you, acked } = JSON.parse(data);
      if (type !== 'update') return refused(new Error(data));
      if (acked < seq) return;
      const me = room.players.find(({ id }: { id: number }) => id === you);
      const command = (what: object) => send({ type: 'command', seq: ++seq, command: what });
      if (room.match?.awaited.includes(me.seat))
        command({ type: 'move', turn: room.match.turn, move: choose(room.match.legal) });
      else if (me.ready) ready();
      else if (!room.match) command({ type: 'ready', ready: true });
    };
  });
}

export async function seatExtras(host: Person, code: string, names: string[]) {
  const page = await host.page.context().newPage();
  await page.goto('/robots.txt');
  for (const name of names) await page.evaluate(sit, { code, name });
  await host.page.bringToFront();
}
