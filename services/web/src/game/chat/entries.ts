import type { ChatLine, Colour, GalleryLine, PlayerId } from '@/api/protocol';

/** A line of either chat. */
export interface ChatEntry {
  side: 'chat' | 'gallery';
  number: number;
  /** Names its writer within the room. */
  speaker: string;
  name: string;
  /** A spectator has none. */
  colour?: Colour;
  text: string;
  at: number;
  /** For a line of a team's chat: those who may read it. */
  team?: PlayerId[];
}

export const playerSpeaker = (id: PlayerId) => `player ${id}`;
export const spectatorSpeaker = (author: number) => `spectator ${author}`;

/** Both chats in the order written, without muted speakers and lines that the server has emptied. */
export function chatEntries(
  chat: ChatLine[],
  gallery: GalleryLine[],
  muted: string[],
): ChatEntry[] {
  const entries: ChatEntry[] = [
    ...chat.map((line) => ({
      ...line,
      side: 'chat' as const,
      speaker: playerSpeaker(line.player),
    })),
    ...gallery.map((line) => ({
      ...line,
      side: 'gallery' as const,
      speaker: spectatorSpeaker(line.author),
    })),
  ];
  return entries
    .filter(({ speaker, text }) => text !== '' && !muted.includes(speaker))
    .sort((a, b) => a.at - b.at);
}
