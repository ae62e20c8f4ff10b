import type {
  ChatLine,
  ClientFrame,
  GalleryLine,
  Recollection,
  Scene,
  SeenStep,
  ServerFrame,
  WatchRequest,
} from '../protocol';
import { Connection } from './Connection';
import { below, firstGap, lacksLines, latestLines, merge } from './history';
import type { Snapshot } from './snapshot';

export const RECALL_MS = 2_000;
const RECALL_MAX_MS = 30_000;

interface WatchState {
  snapshot: Snapshot | null;
  /** The delay, while there is no scene as old as that. */
  delayedMs: number | null;
  /** The authors that this spectator's own lines have had: one for each socket. */
  ownAuthors: number[];
}

interface Saying {
  name: string;
  text: string;
  settle: (said: boolean) => void;
}

/** The recalled lines are the latest, so whatever is older than them can never be made whole. */
function withRecalled<T extends ChatLine | GalleryLine>(held: T[], recalled: T[]): T[] {
  const from = recalled[0]?.number ?? 0;
  return merge(
    held.filter(({ number }) => number >= from),
    recalled,
  );
}

/** A spectator's view of a room. Scenes may skip, so the history is pieced together. */
export class WatchConnection extends Connection<WatchState> {
  private scene: Scene | null = null;
  private steps: SeenStep[] = [];
  private chat: ChatLine[] = [];
  private gallery: GalleryLine[] = [];
  private clockOffsetMs = 0;
  private saying: Saying | null = null;
  private recallTimer: ReturnType<typeof setTimeout> | undefined;
  private recallWaitMs = RECALL_MS;

  constructor(private readonly request: WatchRequest) {
    super({ snapshot: null, delayedMs: null, ownAuthors: [] });
  }

  override stop() {
    super.stop();
    clearTimeout(this.recallTimer);
    this.recallTimer = undefined;
    this.settleSaying(false);
  }

  /** Resolves to false if the line was refused, or could not be sent. */
  say = (name: string, text: string): Promise<boolean> => {
    if (this.state.status !== 'online') return Promise.resolve(false);
    // Only a refusal is answered, so a line that has had none by now is taken as said.
    this.settleSaying(true);
    this.set({ refusal: null });
    this.link.send({ type: 'say', name, text });
    return new Promise((settle) => (this.saying = { name, text, settle }));
  };

  protected greeting(): ClientFrame {
    return { type: 'watch', ...this.request };
  }

  protected receive(frame: ServerFrame) {
    if (frame.type === 'scene') {
      this.accept(frame);
    } else if (frame.type === 'recalled') {
      this.recollect(frame);
    } else if (frame.type === 'delayed') {
      this.scene = null;
      this.set({ status: 'online', snapshot: null, delayedMs: frame.hands_delay_ms });
    } else if (frame.type === 'refused') {
      if (this.state.status !== 'online') return this.closed(frame.refusal);
      // A refused recall is tried again by its timer.
      if (this.saying) this.set({ refusal: frame.refusal });
      this.settleSaying(false);
    }
  }

  private accept(scene: Scene) {
    const before = this.scene?.room;
    const { room } = scene;
    const joining = !before || this.state.status !== 'online';
    // A rematch starts the moves afresh; a store that went back in time may rewrite them.
    if (room.match_number !== before?.match_number || room.step_count < before.step_count)
      this.steps = [];
    if (before && room.chat_count < before.chat_count) this.chat = [];
    if (before && room.gallery_count < before.gallery_count) this.gallery = [];
    this.steps = merge(this.steps, scene.steps);
    this.chat = latestLines(merge(this.chat, scene.chat));
    this.gallery = latestLines(merge(this.gallery, scene.gallery));
    // A scene may have waited on its way here, so the freshest one tells the time best.
    const offsetMs = scene.now - Date.now();
    this.clockOffsetMs = joining ? offsetMs : Math.max(this.clockOffsetMs, offsetMs);
    this.scene = scene;
    this.publish(scene);
    this.noticeOwnLine(scene.gallery);
    if (joining) this.recall();
    else if (this.recallTimer === undefined) this.recallIfLacking();
  }

  private recollect({ moves, chat, gallery }: Recollection) {
    const { scene } = this;
    if (moves.match_number !== scene?.room.match_number) return;
    const gapBefore = firstGap(this.steps);
    this.steps = merge(this.steps, moves.steps);
    this.chat = withRecalled(this.chat, chat);
    this.gallery = withRecalled(this.gallery, gallery);
    this.publish(scene);
    if (!this.lacksHistory()) this.recallWaitMs = RECALL_MS;
    else if (moves.next !== null && firstGap(this.steps) > gapBefore) this.recall();
  }

  private publish({ room, board }: Scene) {
    const snapshot = {
      room,
      board,
      steps: below(this.steps, room.step_count),
      chat: below(this.chat, room.chat_count),
      gallery: below(this.gallery, room.gallery_count),
      clockOffsetMs: this.clockOffsetMs,
    };
    this.set({ status: 'online', delayedMs: null, snapshot });
  }

  private lacksHistory(): boolean {
    const room = this.scene?.room;
    return (
      room !== undefined &&
      (firstGap(this.steps) < room.step_count ||
        lacksLines(this.chat, room.chat_count) ||
        lacksLines(this.gallery, room.gallery_count))
    );
  }

  private recallIfLacking() {
    if (this.state.status === 'online' && this.lacksHistory()) this.recall();
  }

  /** Waits longer after each recall that leaves a gap: a large audience must not mob the server. */
  private recall() {
    this.link.send({ type: 'recall', from: firstGap(this.steps) });
    clearTimeout(this.recallTimer);
    this.recallTimer = setTimeout(() => {
      this.recallTimer = undefined;
      this.recallIfLacking();
    }, this.recallWaitMs);
    this.recallWaitMs = Math.min(RECALL_MAX_MS, this.recallWaitMs * 2);
  }

  private noticeOwnLine(lines: GalleryLine[]) {
    const own = lines.find(
      ({ name, text }) => name === this.saying?.name && text === this.saying.text,
    );
    if (!own) return;
    this.settleSaying(true);
    const { ownAuthors } = this.state;
    if (!ownAuthors.includes(own.author)) this.set({ ownAuthors: [...ownAuthors, own.author] });
  }

  private settleSaying(said: boolean) {
    this.saying?.settle(said);
    this.saying = null;
  }
}
