import type { ChatLine, GalleryLine, Layout, RoomView, SeenStep } from '../protocol';

/** The latest view of a room, with the board and the history that earlier frames brought. */
export interface Snapshot {
  room: RoomView;
  board: Layout;
  steps: SeenStep[];
  chat: ChatLine[];
  /** The spectators' chat. */
  gallery: GalleryLine[];
  /** Added to this device's clock, gives the time by which to read the view's deadlines. */
  clockOffsetMs: number;
}
