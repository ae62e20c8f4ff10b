// Scripted players fill seats over the protocol. Unlike bots they can have any name, and they never get in
// the way: they make only the moves that they must, and leave offers unanswered.
import type {
  ClientFrame,
  Command,
  Joined,
  Legal,
  Move,
  PickBounds,
  RoomInfo,
  ServerFrame,
  Supplies,
} from '../../../services/web/src/api/protocol/generated';
import type { Person } from './Person';

interface Seating {
  code: string;
  name: string;
  /** Of a tournament's entrant, who has a seat already, and builds Strongholds so that the match ends. */
  ticket?: string;
}

/** Runs in a page, for its WebSocket. Resolves once the player is seated and ready. */
export async function sit({ code, name, ticket }: Seating) {
  const pick = ({ count, from }: PickBounds) =>
    from.map((held) => {
      const taken = Math.min(held, count);
      count -= taken;
      return taken;
    }) as Supplies;
  const choose = ({ moves, discard, gold }: Legal): Move => {
    if (discard) return { type: 'discard', supplies: pick(discard) };
    if (gold) return { type: 'gold', supplies: pick(gold) };
    const harmless = moves.filter((move) => move.type === 'warden' && move.victim === null);
    const passing = moves.filter(({ type }) => type === 'roll' || type === 'end_turn');
    const winning = moves.filter(({ type }) => ticket && type === 'stronghold');
    return winning[0] ?? passing[0] ?? harmless[0] ?? moves[Math.floor(moves.length / 2)];
  };

  const join = async () => {
    const joined = await fetch(`/api/v1/rooms/${code}/players`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ player_name: name, modules: ['*'] }),
    });
    return ((await joined.json()) as Joined).token;
  };
  const token = ticket ?? (await join());
  const socket = new WebSocket(`ws://${location.host}/api/v1/ws`, 'hexmoot.v1.json');
  const send = (frame: ClientFrame) => socket.send(JSON.stringify(frame));
  let seq = 0;
  let room: RoomInfo;
  socket.onopen = () =>
    send({ type: 'hello', room: code, token, client: 'script', modules: ['*'] });
  await new Promise<void>((ready, refused) => {
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const frame = JSON.parse(data) as ServerFrame;
      if (frame.type !== 'update') return refused(new Error(data));
      const { state, legal, you, acked } = frame;
      const { match } = state;
      room = frame.room ?? room;
      if (acked < seq) return;
      const me = room.players.find(({ id }) => id === you)!;
      if (me.ready || match) ready();
      const command = (what: Command) => send({ type: 'command', seq: ++seq, command: what });
      // Gold is picked one seat at a time, lest two reach for the bank's last card of a kind.
      const due = match?.phase === 'gold' ? match.awaited.slice(0, 1) : match?.awaited;
      const choosing = room.tournament?.choosing;
      if (choosing?.chooser === you)
        command({ type: 'pick_place', place: choosing.places.indexOf(null) });
      else if (match && due?.includes(me.seat!))
        command({ type: 'move', turn: match.turn, move: choose(legal!) });
      else if (!match && !me.ready) command({ type: 'ready', ready: true });
    };
  });
}

export async function seatScriptedPlayers(host: Person, code: string, names: string[]) {
  const page = await host.page.context().newPage();
  await page.goto('/robots.txt');
  for (const name of names) await page.evaluate(sit, { code, name });
  await host.page.bringToFront();
}
