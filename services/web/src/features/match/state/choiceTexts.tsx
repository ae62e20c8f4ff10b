// The words of the prompts that Siege, the scenarios and a host's own cards add.
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { GOODS } from '@/game/cards/bundle';
import { effectText } from '@/game/cards/effects';
import { boonName } from '@/game/siege/words';
import { harborName } from '@/game/words/words';
import { ofHeld, type PickText, type PromptTexts } from './promptWords';

const giving = (title: string): PickText => ({
  title,
  label: t`You give`,
  confirm: t`Give these`,
  limit: ofHeld,
  fromHand: true,
});

export const CHOICE_TEXTS: PromptTexts = {
  effect: {
    instruction: ({ effect, ...boardKind }) =>
      effect ? effectText(effect, boardKind) : t`Choose the card’s target.`,
    awaited: (who, { cause }) =>
      cause ? (
        <Trans>
          Waiting for {who} to choose the target of {cause}.
        </Trans>
      ) : (
        <Trans>Waiting for {who} to choose.</Trans>
      ),
  },
  give: {
    instruction: ({ prompt: { count }, rival = '' }) =>
      t`Give ${rival} ${plural(count, { one: '# card', other: '# cards' })} of your choice.`,
    awaited: (who, { rival }) => (
      <Trans>
        Waiting for {who} to give cards to {rival}.
      </Trans>
    ),
    pick: ({ cause }) => giving(cause ?? boonName('tribute')),
  },
  give_good: {
    instruction: ({ rival = '' }) => t`Forced Trade: give ${rival} a Good for their supply.`,
    awaited: (who) => <Trans>Waiting for {who} to give a Good in a Forced Trade.</Trans>,
    pick: () => ({ ...giving(boonName('forced_trade')), kinds: GOODS }),
  },
  take: {
    instruction: ({ prompt: { count }, rival = '' }) =>
      t`Take ${plural(count, { one: '# card', other: '# cards' })} from ${rival}.`,
    awaited: (who, { rival }) => (
      <Trans>
        Waiting for {who} to take cards from {rival}.
      </Trans>
    ),
    pick: ({ rival: name = '' }) => ({
      title: t`${name}’s hand`,
      label: t`You take`,
      confirm: t`Take these`,
      limit: ofHeld,
    }),
  },
  sack: {
    instruction: () => t`The Horde broke through: choose the Stronghold that is sacked.`,
    awaited: (who) => <Trans>Waiting for {who} to give up a Stronghold to the Horde.</Trans>,
  },
  deck: {
    instruction: () => t`You are among the best defenders: choose a deck to draw from.`,
    awaited: (who) => <Trans>Waiting for {who} to draw a Boon for beating the Horde.</Trans>,
    title: () => t`Draw a Boon`,
  },
  boon_limit: {
    instruction: () => t`Too many Boons: choose one to discard.`,
    awaited: (who) => <Trans>Waiting for {who} to discard a Boon.</Trans>,
    title: () => t`Discard a Boon`,
  },
  retreat: {
    instruction: () => t`Your Guard must retreat: choose a lit corner.`,
    awaited: (who) => <Trans>Waiting for {who} to let a Guard retreat.</Trans>,
  },
  desert: {
    instruction: () => t`Turncoat: choose the Guard that you lose.`,
    awaited: (who) => <Trans>Waiting for {who} to give up a Guard to a Turncoat.</Trans>,
  },
  recruit: {
    instruction: () => t`Turncoat: place a free Guard on a lit corner.`,
    awaited: (who) => <Trans>Waiting for {who} to place the Turncoat’s Guard.</Trans>,
    decline: () => t`Place no Guard`,
  },
  steal_boon: {
    instruction: ({ rival = '' }) => t`Take one Boon from ${rival}, or none.`,
    awaited: (who, { rival }) => (
      <Trans>
        Waiting for {who} to steal a Boon from {rival}.
      </Trans>
    ),
    decline: () => t`Take none`,
  },
  rebuild: {
    instruction: () => t`Build the lifted piece on a lit edge, for free.`,
    awaited: (who) => <Trans>Waiting for {who} to build the lifted piece again.</Trans>,
    decline: () => t`Keep it in stock`,
  },
  swap: {
    instruction: () => t`Swap Numbers: choose the second hex.`,
    awaited: (who) => <Trans>Waiting for {who} to swap two numbers.</Trans>,
  },
  capital: {
    instruction: () => t`A Capital passes to you: choose its Stronghold.`,
    awaited: (who) => <Trans>Waiting for {who} to place a Capital.</Trans>,
  },
  harbor: {
    instruction: ({ harbor = 'any' }) =>
      t`A gift: place your ${{ harbor: harborName({ kind: harbor }) }} on a lit coast.`,
    awaited: (who) => <Trans>Waiting for {who} to place a harbor.</Trans>,
  },
  steal: {
    instruction: () => t`A 7 was rolled: you may steal from any rival.`,
    awaited: (who) => <Trans>Waiting for {who} to choose whom to steal from.</Trans>,
    title: () => t`Steal from whom?`,
    decline: () => t`Steal from nobody`,
  },
};
