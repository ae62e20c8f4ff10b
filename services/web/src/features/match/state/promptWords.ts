// The words that a kind of prompt has.
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { OwnPrompt, PromptKind, Supply } from '@/api/protocol';
import type { PieceKind } from '@/game/art/manifest';
import type { Circumstances } from './circumstances';

export interface Context extends Circumstances {
  prompt: OwnPrompt;
  /** The pieces whose sites are lit. */
  pieces: PieceKind[];
}

export interface PickText {
  title: string;
  label: string;
  confirm: string;
  /** Under a supply, of which `count` can be picked. */
  limit: (count: number) => string;
  /** The cards can then be picked in the hand too. */
  fromHand?: boolean;
  /** Where only some kinds could ever be picked. */
  kinds?: readonly Supply[];
}

interface PromptText {
  /** Said to the seat that is asked. */
  instruction: (context: Context) => string;
  /** Said to the others. */
  awaited: (who: ReactNode, circumstances: Circumstances) => ReactNode;
  pick?: (circumstances: Circumstances) => PickText;
  /** Of its panel, unless that is named after its cause. */
  title?: () => string;
  /** For the answer that has no target. */
  decline?: () => string;
}

export type PromptTexts = Partial<Record<PromptKind, PromptText>>;

export const ofHeld = (count: number) =>
  t({ comment: 'Under a card: of how many held', message: `of ${count}` });
