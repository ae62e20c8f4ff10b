import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { kindOfBoard, shipsMove } from '@/game/cards/boardKind';
import { useSession } from '@/game/room/session';
import { useTable } from '@/game/table/table';
import { Dialog } from '@/ui/Dialog';
import { Switch } from '@/ui/fields';
import { useStored, writeStored } from '@/ui/stored';
import styles from './keyboard.module.css';
import { KEYS } from './keys';

type Entry = [keys: (string | MessageDescriptor)[], use: MessageDescriptor];

const SHIP: Entry = [[KEYS.ship], msg`Build a Ship`];
const MOVE_SHIP: Entry = [[KEYS.move_ship], msg`Move a Ship`];
const WORK: Entry = [[KEYS.scenario], msg`Claim a Work, or build its next stage`];
const BATTLE: Entry = [[KEYS.scenario], msg`Battle for your Fort`];
const SHARE: Entry = [[KEYS.share], msg`Give a supply to a partner`];

const FLAG: Entry = [[KEYS.flag], msg`Ask for a special build`];

const HINT: Entry = [[KEYS.hint], msg`Ask for a hint`];

const ACTIONS: Entry[] = [
  [[KEYS.roll], msg`Roll`],
  [[KEYS.end_turn], msg`End the turn`],
  [[KEYS.trail], msg`Build a Trail`],
  [[KEYS.camp], msg`Build a Camp`],
  [[KEYS.stronghold], msg`Build a Stronghold`],
  [[KEYS.trade], msg`Trade`],
  [[KEYS.undo], msg`Undo the last move`],
];

const WITH_CARDS: Entry[] = [
  [[KEYS.buy_card], msg`Buy a Development Card`],
  [['1–5'], msg`Give or discard a supply from your hand`],
  [['6–9'], msg`Open a Development Card`],
];

const OWN_CARDS: Entry = [[KEYS.next_card], msg`Open your next card from the own deck`];

const IN_SIEGE: Entry[] = [
  [[KEYS.guard], msg`Build a Guard`],
  [[KEYS.promote], msg`Promote a Guard`],
  [[KEYS.activate], msg`Activate a Guard`],
  [[KEYS.move_guard], msg`Move or displace with a Guard`],
  [[KEYS.chase], msg`Chase with a Guard`],
  [[KEYS.palisade], msg`Build a Palisade`],
  [['1–8'], msg`Give or discard a card from your hand`],
  [[KEYS.next_card], msg`Open your next Boon`],
];

const TRACKS: Entry = [[KEYS.lore, KEYS.barter, KEYS.arms], msg`Open Lore, Barter or Arms`];

const GETTING_AROUND: Entry[] = [
  [['B'], msg`Go to the lit sites`],
  [[msg`Arrows`], msg`Step to the site that way`],
  [[msg`PgUp`, msg`PgDn`], msg`Visit every site in turn`],
  [[msg`Enter`], msg`Preview a site; again to confirm`],
  [[msg`Esc`], msg`Cancel`],
  [['+', '−', '0'], msg`Zoom in, zoom out, fit`],
  [[KEYS.dice], msg`The dice so far`],
  [[KEYS.chat], msg`Write in the chat`],
  [[KEYS.help], msg`This list`],
];

export function KeysDialog({ onClose }: { onClose: () => void }) {
  const { board, match, mine, rules } = useTable();
  const { hints } = useSession();
  const off = useStored('noShortcuts') !== null;
  const boardKind = kindOfBoard(board);
  const actions = [
    ...ACTIONS,
    ...(match.siege ? IN_SIEGE : WITH_CARDS),
    ...(rules.modules?.includes('own_cards') ? [OWN_CARDS] : []),
    ...(boardKind.atSea ? [SHIP] : []),
    ...(shipsMove(boardKind) ? [MOVE_SHIP] : []),
    ...(boardKind.scenario === 'great_works' ? [WORK] : []),
    ...(boardKind.scenario === 'sea_forts' ? [BATTLE] : []),
    ...(rules.teams ? [SHARE] : []),
    ...(match.extra_turns === 'special_build' ? [FLAG] : []),
    ...(hints ? [HINT] : []),
  ];
  return (
    <Dialog title={t`Keyboard`} wide onClose={onClose}>
      <dl className={styles.list}>
        {[...(mine ? actions : []), ...(match.siege ? [TRACKS] : []), ...GETTING_AROUND].map(
          ([keys, use]) => (
            <div key={use.id}>
              <dt>
                {keys.map((key, index) => (
                  <kbd key={index}>{typeof key === 'string' ? key : t(key)}</kbd>
                ))}
              </dt>
              <dd>{t(use)}</dd>
            </div>
          ),
        )}
      </dl>
      <Switch
        label={t`Single-key shortcuts`}
        value={!off}
        onChange={(on) => writeStored('noShortcuts', on ? null : 'yes')}
      />
    </Dialog>
  );
}
