import { send } from '@/api/http/http';
import type { ClientFrame, Command, PlayerId, ServerFrame, Update } from '@/api/protocol';
import { randomText } from '@/api/storage/randomText';
import { Connection, type ConnectionState } from './Connection';
import { extend, latestLines, newer, nextNumber } from './history';
import { aboutLine, isLine } from './lineRefusal';
import { Outbox, tooManyWaiting } from './Outbox';
import type { Snapshot } from './snapshot';
import { playerView } from './view';

const HISTORY_RETRY_MS = 3_000;

interface PlayerState {
  snapshot: (Snapshot & { version: number; you: PlayerId }) | null;
  /** Whether a command awaits its answer. */
  busy: boolean;
}

/** A player's connection to their room: its view comes in, and commands go out. */
export class RoomConnection extends Connection<PlayerState> {
  private readonly client = randomText();
  private readonly outbox = new Outbox((frame) => {
    if (this.socketStatus === 'online') this.socket.send(frame);
  });
  private fetchingHistory = false;

  constructor(
    private readonly code: string,
    private readonly token: string,
    private readonly modules: string[],
  ) {
    super({ snapshot: null, busy: false });
  }

  override stop() {
    super.stop();
    this.outbox.abandon();
  }

  /** Resolves to whether the command was carried out. */
  send = (command: Command): Promise<boolean> => {
    const refusal = this.outbox.isFull ? tooManyWaiting() : null;
    const outcome = this.outbox.add(command);
    this.set({ refusal });
    return outcome;
  };

  /** For what the page does by itself. It neither holds the player up nor shows a refusal. */
  sendAutomatic = (command: Command) => void this.outbox.add(command, true);

  protected override set(change: Partial<ConnectionState & PlayerState>) {
    super.set({ ...change, busy: this.outbox.isBusy });
  }

  protected greeting(): ClientFrame {
    const { code: room, token, client } = this;
    return { type: 'hello', room, token, client, modules: this.modules, patches: true };
  }

  protected override isInMatch() {
    return this.state.snapshot?.room.stage === 'playing';
  }

  protected receive(frame: ServerFrame) {
    if (frame.type === 'update') {
      this.accept(frame);
    } else if (frame.type === 'refused') {
      const refusal = isLine(this.outbox.inFlight) ? aboutLine(frame.refusal) : frame.refusal;
      if (refusal.retryable) this.outbox.retrySoon(frame.seq);
      else if (this.outbox.refuse(frame.seq)) this.set({ refusal });
    }
  }

  private accept(update: Update) {
    const { version, you, now, acked } = update;
    const before = this.state.snapshot;
    const view = playerView(before, update);
    if (!view) return this.socket.drop();
    // A store that went back in time has undone part of the history, and may rewrite it.
    const trusted = before && version >= before.version ? before : null;
    const sameMatch = trusted?.room.match_number === view.room.match_number;
    const steps = extend(sameMatch ? trusted.steps : [], update.steps, view.step_count);
    const chat = extend(trusted?.chat ?? [], update.chat, view.chat_count);
    const gallery = extend(trusted?.gallery ?? [], update.gallery ?? [], view.gallery_count);
    const returning = this.socketStatus !== 'online';

    this.outbox.acknowledge(acked);
    this.set({
      status: 'online',
      snapshot: {
        ...view,
        version,
        you,
        steps,
        chat: latestLines(chat),
        gallery: latestLines(gallery),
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
    while (this.running && this.socketStatus === 'online' && this.state.snapshot) {
      const { steps, chat, gallery, step_count, chat_count, gallery_count } = this.state.snapshot;
      let gained: boolean;
      if (nextNumber(steps) < step_count) gained = await this.fetchSteps(nextNumber(steps));
      else if (nextNumber(chat) < chat_count || nextNumber(gallery) < gallery_count)
        gained = await this.fetchChat();
      else break;
      if (!gained) await new Promise((resume) => setTimeout(resume, HISTORY_RETRY_MS));
    }
    this.fetchingHistory = false;
  }

  private async fetchSteps(from: number): Promise<boolean> {
    const params = { path: { code: this.code }, query: { from } };
    const page = await send('get', '/rooms/{code}/moves', { params, token: this.token }).catch(
      () => undefined,
    );
    const { snapshot } = this.state;
    if (!page || page.match_number !== snapshot?.room.match_number) return false;
    const steps = extend(snapshot.steps, page.steps, snapshot.step_count);
    this.set({ snapshot: { ...snapshot, steps } });
    return steps !== snapshot.steps;
  }

  private async fetchChat(): Promise<boolean> {
    const params = { path: { code: this.code } };
    const page = await send('get', '/rooms/{code}/chat', { params, token: this.token }).catch(
      () => undefined,
    );
    const { snapshot } = this.state;
    if (!page || !snapshot) return false;
    const chat = newer(snapshot.chat, page.chat);
    const gallery = newer(snapshot.gallery, page.gallery);
    this.set({ snapshot: { ...snapshot, chat, gallery } });
    return chat !== snapshot.chat || gallery !== snapshot.gallery;
  }
}
