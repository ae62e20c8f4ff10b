import type {
  ChatLine,
  Command,
  Layout,
  PlayerId,
  Refusal,
  RoomView,
  SeenStep,
  ServerFrame,
  Update,
} from '../protocol';
import { extend, nextNumber } from './history';
import { http } from './http';
import { Link } from './Link';
import { Outbox } from './Outbox';
import { randomText } from './randomText';

const CHAT_LINES_MAX = 200;
const HISTORY_RETRY_MS = 3_000;

/** The latest update, with the board and the history that earlier ones brought. */
export interface Snapshot {
  version: number;
  room: RoomView;
  you: PlayerId;
  board: Layout;
  steps: SeenStep[];
  chat: ChatLine[];
  /** Added to this device's clock, gives the server's. */
  clockOffsetMs: number;
}

export interface ConnectionState {
  status: 'connecting' | 'online' | 'offline';
  /** Why the server sent this page away for good. */
  closedBy: Refusal | null;
  snapshot: Snapshot | null;
  /** Whether a command awaits its answer. */
  busy: boolean;
  /** Why the latest command was refused. */
  refusal: Refusal | null;
}

/** A player's whole dealing with their room: its view comes in, and commands go out. */
export class RoomConnection {
  private state: ConnectionState = {
    status: 'connecting',
    closedBy: null,
    snapshot: null,
    busy: false,
    refusal: null,
  };
  private readonly listeners = new Set<() => void>();
  private readonly client = randomText();
  private readonly outbox = new Outbox((frame) => {
    if (this.state.status === 'online') this.link.send(frame);
  });
  private readonly link = new Link({
    onOpen: () =>
      this.link.send({ type: 'hello', room: this.code, token: this.token, client: this.client }),
    onFrame: (frame) => this.receive(frame),
    onDrop: () => this.set({ status: 'offline' }),
  });
  private running = false;
  private fetchingHistory = false;

  constructor(
    private readonly code: string,
    private readonly token: string,
  ) {}

  getState = () => this.state;

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  start() {
    this.running = true;
    this.set({ status: 'connecting', closedBy: null });
    this.link.open();
  }

  stop() {
    this.running = false;
    this.link.close();
    this.outbox.abandon();
  }

  wake = () => {
    if (this.running) this.link.wake();
  };

  /** Resolves to whether the command was carried out. */
  send = (command: Command): Promise<boolean> => {
    const outcome = this.outbox.add(command);
    this.set({ refusal: null });
    return outcome;
  };

  dismissRefusal = () => this.set({ refusal: null });

  private set(change: Partial<ConnectionState>) {
    this.state = { ...this.state, ...change, busy: !this.outbox.isEmpty };
    this.listeners.forEach((listener) => listener());
  }

  private receive(frame: ServerFrame) {
    if (frame.type === 'update') {
      this.accept(frame);
    } else if (frame.type === 'refused') {
      // After a retryable refusal the outbox sends the command again by itself.
      if (!frame.refusal.retryable && this.outbox.refuse(frame.seq))
        this.set({ refusal: frame.refusal });
    } else if (frame.type === 'closed') {
      if (frame.refusal.retryable) return this.link.drop();
      this.stop();
      this.set({ closedBy: frame.refusal });
    }
  }

  private accept({ version, room, you, now, acked, ...update }: Update) {
    const before = this.state.snapshot;
    const board = update.board ?? before?.board;
    if (!board) return this.link.drop();
    // A store that went back in time has undone part of the history, and may rewrite it.
    const trusted = before && version >= before.version ? before : null;
    const sameMatch = trusted?.room.match_number === room.match_number;
    const steps = extend(sameMatch ? trusted.steps : [], update.steps, room.step_count);
    const chat = extend(trusted?.chat ?? [], update.chat, room.chat_count);
    const returning = this.state.status !== 'online';

    this.outbox.acknowledge(acked);
    this.set({
      status: 'online',
      snapshot: {
        version,
        room,
        you,
        board,
        steps,
        chat: chat.length > CHAT_LINES_MAX ? chat.slice(-CHAT_LINES_MAX) : chat,
        clockOffsetMs: now - Date.now(),
      },
    });
    if (returning) this.outbox.sendFirst();
    void this.fillHistory();
  }

  /** Fetches the moves and the chat that updates did not bring, until none is missing. */
  private async fillHistory() {
    if (this.fetchingHistory) return;
    this.fetchingHistory = true;
    while (this.running && this.state.status === 'online' && this.state.snapshot) {
      const { room, steps, chat } = this.state.snapshot;
      let gained: boolean;
      if (nextNumber(steps) < room.step_count) gained = await this.fetchSteps(nextNumber(steps));
      else if (nextNumber(chat) < room.chat_count) gained = await this.fetchChat();
      else break;
      if (!gained) await new Promise((resume) => setTimeout(resume, HISTORY_RETRY_MS));
    }
    this.fetchingHistory = false;
  }

  private async fetchSteps(from: number): Promise<boolean> {
    const page = await http.moves(this.code, this.token, from);
    const { snapshot } = this.state;
    if (!page.ok || page.value.match_number !== snapshot?.room.match_number) return false;
    const steps = extend(snapshot.steps, page.value.steps, snapshot.room.step_count);
    this.set({ snapshot: { ...snapshot, steps } });
    return steps !== snapshot.steps;
  }

  private async fetchChat(): Promise<boolean> {
    const page = await http.chat(this.code, this.token);
    const { snapshot } = this.state;
    if (!page.ok || !snapshot || nextNumber(page.value.lines) <= nextNumber(snapshot.chat))
      return false;
    this.set({ snapshot: { ...snapshot, chat: page.value.lines } });
    return true;
  }
}
