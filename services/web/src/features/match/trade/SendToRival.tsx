import { t } from '@lingui/core/macro';
import type { OfferId } from '@/api/protocol';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { Hint } from '@/ui/Hint';
import { useDraft } from '../state/draft';
import { counterMove, proposalMove } from './terms';
import { useAskBotToWait } from './useAskBotToWait';
import { useSendDraft } from './useSendDraft';

/** Out of turn, terms go to the seat on turn: as the answer to its offer, or else as a proposal. */
export function SendToRival({ countering }: { countering?: OfferId }) {
  const { match, seatedPlayers } = useTable();
  const { give, get } = useDraft();
  const send = useSendDraft();
  useAskBotToWait();
  const { legal, active, phase } = match;
  const name = seatedPlayers[active]?.name ?? '';
  const counter = countering === undefined ? undefined : counterMove(legal, countering, give, get);
  const move = counter ?? proposalMove(legal, give, get);
  return (
    <>
      <Button tone="primary" disabled={!move} onClick={() => move && send(move)}>
        {countering === undefined ? t`Offer to ${name}` : t`Send counter-offer`}
      </Button>
      {countering === undefined && !legal.propose && (
        <Hint>
          {phase === 'main'
            ? t`You cannot propose a trade to ${name} now.`
            : t`You can send it once ${name} is free to trade.`}
        </Hint>
      )}
    </>
  );
}
