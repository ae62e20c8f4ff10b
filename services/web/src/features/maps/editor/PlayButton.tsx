import { t } from '@lingui/core/macro';
import type { MapFile, Setup } from '@/api/protocol';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { refusalText } from '@/game/refusals/refusalText';
import { Button } from '@/ui/Button';
import { Problem } from '@/ui/Problem';
import { withItsFormat } from './format';
import type { DraftDeal } from './useDraftDeal';

/** Creates a room with the draft, and the board of its preview. */
export function PlayButton({ file, deal }: { file: MapFile; deal: DraftDeal }) {
  const { create, pending, refusal } = useEnterRoom();
  const setup = deal.fault ? undefined : deal.setup;
  const play = ({ map, seats, seed }: Setup) =>
    create({ options: { map, seats, board_seed: seed }, map_file: withItsFormat(file) });
  return (
    <>
      <Button
        tone="gold"
        icon="people"
        disabled={!setup || pending}
        onClick={() => setup && play(setup)}
      >
        {t`Play on this map`}
      </Button>
      <Problem>{refusalText(refusal)}</Problem>
    </>
  );
}
