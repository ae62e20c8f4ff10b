import type { ChatLine, GalleryLine, SeenStep } from '@/api/protocol';
import type { View } from './view';

/** The latest view of a room, with the history that earlier frames brought. */
export interface Snapshot extends View {
  steps: SeenStep[];
  chat: ChatLine[];
  /** The spectators' chat. */
  gallery: GalleryLine[];
  /** Added to this device's clock, gives the time by which to read the view's deadlines. */
  clockOffsetMs: number;
}
