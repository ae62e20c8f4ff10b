// The words of each kind of prompt. A kind that is not listed is played with words for its shape.
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { OwnPrompt, PromptKind } from '@/api/protocol';
import { hasPirate } from '@/game/cards/boardKind';
import { SUPPLIES } from '@/game/cards/bundle';
import { titleCase } from '@/game/words/words';
import { bankLabel } from './bankLabel';
import { CHOICE_TEXTS } from './choiceTexts';
import type { Circumstances } from './circumstances';
import { ofHeld, type Context, type PickText, type PromptTexts } from './promptWords';

const TEXTS: PromptTexts = {
  ...CHOICE_TEXTS,
  starting_camp: {
    instruction: ({ startingCamp, ofStronghold }) => {
      if (ofStronghold) return t`Place your Stronghold: it yields at once.`;
      const { number = 1, isLast } = startingCamp ?? {};
      if (number === 1) return t`Place your first Camp on a lit corner.`;
      if (!isLast) return t`Place your second Camp on a lit corner.`;
      return number === 2
        ? t`Place your second Camp: it yields at once.`
        : t`Place your third Camp: it yields at once.`;
    },
    awaited: (who, { ofStronghold }) =>
      ofStronghold ? (
        <Trans>Waiting for {who} to place a Stronghold.</Trans>
      ) : (
        <Trans>Waiting for {who} to place a Camp.</Trans>
      ),
  },
  starting_link: {
    instruction: ({ pieces, ofStronghold }) => {
      if (ofStronghold)
        return pieces.includes('ship')
          ? t`Place a Trail or a Ship beside your Stronghold.`
          : t`Place a Trail beside your Stronghold.`;
      if (pieces.length > 1) return t`Place a Trail or a Ship beside your new Camp.`;
      return pieces[0] === 'ship'
        ? t`Place a Ship beside your new Camp.`
        : t`Place a Trail beside your new Camp.`;
    },
    awaited: (who, { atSea }) =>
      atSea ? (
        <Trans>Waiting for {who} to place a Trail or a Ship.</Trans>
      ) : (
        <Trans>Waiting for {who} to place a Trail.</Trans>
      ),
  },
  discard: {
    instruction: ({ prompt: { count }, cause, inSiege }) => {
      if (cause) return t`${cause}: discard ${plural(count, { one: '# card', other: '# cards' })}.`;
      return inSiege
        ? plural(count, {
            one: 'A 7 was rolled: discard # card.',
            other: 'A 7 was rolled: discard # cards.',
          })
        : plural(count, {
            one: 'A 7 was rolled: discard # supply.',
            other: 'A 7 was rolled: discard # supplies.',
          });
    },
    awaited: (who, { cause }) =>
      cause ? (
        <Trans>
          Waiting for {who} to discard for {cause}.
        </Trans>
      ) : (
        <Trans>Waiting for {who} to discard.</Trans>
      ),
    pick: () => ({
      title: t`Discard`,
      label: t`You lose`,
      confirm: t`Discard these`,
      limit: ofHeld,
      fromHand: true,
    }),
  },
  gold: {
    instruction: ({ prompt: { count }, cause, forFleet }) => {
      if (forFleet)
        return t`You beat off the fleet: pick ${plural(count, { one: '# supply', other: '# supplies' })} from the bank.`;
      return cause
        ? t`${cause}: pick ${plural(count, { one: '# supply', other: '# supplies' })} from the bank.`
        : plural(count, {
            one: 'Gold! Pick # supply from the bank.',
            other: 'Gold! Pick # supplies from the bank.',
          });
    },
    awaited: (who, { cause, forFleet }) => {
      if (forFleet)
        return <Trans>Waiting for {who} to pick a reward for driving the fleet off.</Trans>;
      return cause ? (
        <Trans>
          Waiting for {who} to pick supplies for {cause}.
        </Trans>
      ) : (
        <Trans>Waiting for {who} to pick supplies for gold.</Trans>
      );
    },
    pick: ({ cause, bankIsHidden }) => ({
      title: cause ?? t`Gold`,
      label: t`You take`,
      confirm: t`Take these`,
      limit: (count) => bankLabel(count, bankIsHidden),
      kinds: SUPPLIES,
    }),
  },
  warden: {
    instruction: ({ prompt }) =>
      prompt.choices.some(({ move }) => move.type === 'pirate')
        ? t`Move the Warden on land, or the Pirate at sea.`
        : t`Move the Warden to another hex.`,
    awaited: (who, boardKind) =>
      hasPirate(boardKind) ? (
        <Trans>Waiting for {who} to move the Warden or the Pirate.</Trans>
      ) : (
        <Trans>Waiting for {who} to move the Warden.</Trans>
      ),
  },
  free_link: {
    instruction: ({ prompt: { count }, pieces }) => {
      if (pieces.length > 1)
        return plural(count, {
          one: 'Place # free Trail or Ship.',
          other: 'Place # free Trails or Ships.',
        });
      return pieces[0] === 'ship'
        ? plural(count, { one: 'Place # free Ship.', other: 'Place # free Ships.' })
        : plural(count, { one: 'Place # free Trail.', other: 'Place # free Trails.' });
    },
    awaited: (who, { atSea }) =>
      atSea ? (
        <Trans>Waiting for {who} to place free Trails or Ships.</Trans>
      ) : (
        <Trans>Waiting for {who} to place free Trails.</Trans>
      ),
  },
};

function instructionForShape({ kind, shape, count }: OwnPrompt): string {
  const title = titleCase(kind);
  switch (shape) {
    case 'cards':
      return plural(count, {
        one: `${title}: pick # supply.`,
        other: `${title}: pick # supplies.`,
      });
    case 'corner':
      return t`${title}: choose a lit corner.`;
    case 'edge':
      return t`${title}: choose a lit edge.`;
    case 'hex':
      return t`${title}: choose a lit hex.`;
    case 'rival':
      return t`${title}: choose a rival.`;
    case 'list':
      return t`${title}: choose one.`;
  }
}

export const instructionText = (context: Context) =>
  TEXTS[context.prompt.kind]?.instruction(context) ?? instructionForShape(context.prompt);

export const awaitedText = (kind: PromptKind, who: ReactNode, circumstances: Circumstances) =>
  TEXTS[kind]?.awaited(who, circumstances) ?? <Trans>Waiting for {who} to choose.</Trans>;

export const promptTitle = ({ kind }: OwnPrompt, { cause }: Circumstances) =>
  TEXTS[kind]?.title?.() ?? cause ?? titleCase(kind);

export const declineText = ({ kind }: OwnPrompt) => TEXTS[kind]?.decline?.() ?? t`Go on`;

export const pickText = ({ kind }: OwnPrompt, circumstances: Circumstances = {}): PickText =>
  TEXTS[kind]?.pick?.(circumstances) ?? {
    title: titleCase(kind),
    label: t`You pick`,
    confirm: t`Choose these`,
    limit: ofHeld,
  };

export const picksFromHand = (prompt: OwnPrompt) => pickText(prompt).fromHand === true;
