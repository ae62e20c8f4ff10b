import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import type { Deck } from '@/api/protocol';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { refusalText } from '@/game/refusals/refusalText';
import { Button } from '@/ui/Button';
import { Problem } from '@/ui/Problem';

/** Opens a room with the deck. */
export function PlayButton({ deck, ...button }: { deck: Deck } & ComponentProps<typeof Button>) {
  const { create, pending, refusal } = useEnterRoom();
  return (
    <>
      <Button
        tone="gold"
        icon="people"
        {...button}
        disabled={pending || button.disabled}
        onClick={() => create({ options: { own_deck: deck } })}
      >
        {t`Play with this deck`}
      </Button>
      <Problem>{refusalText(refusal)}</Problem>
    </>
  );
}
