import { hasSea } from '@/game/board/tiles';
import { useSession } from '@/game/room/session';
import { useTable } from '@/game/table/table';
import { Dialog } from '@/ui/Dialog';
import { Switch } from '@/ui/fields';
import { useStored, writeStored } from '@/ui/stored';
import styles from './keyboard.module.css';
import { KEYS } from './keys';

type Entry = [keys: string[], use: string];

const AT_SEA: Entry[] = [
  [[KEYS.ship], 'Build a Ship'],
  [[KEYS.move_ship], 'Move a Ship'],
];

const FLAG: Entry = [[KEYS.flag], 'Ask for a special build'];

const HINT: Entry = [[KEYS.hint], 'Ask for a hint'];

const ACTIONS: Entry[] = [
  [[KEYS.roll], 'Roll'],
  [[KEYS.end_turn], 'End the turn'],
  [[KEYS.trail], 'Build a Trail'],
  [[KEYS.camp], 'Build a Camp'],
  [[KEYS.stronghold], 'Build a Stronghold'],
  [[KEYS.buy_card], 'Buy a Development Card'],
  [[KEYS.trade], 'Trade'],
  [['1–5'], 'Give or discard a supply from your hand'],
  [['6–9'], 'Open a Development Card'],
];

const GETTING_AROUND: Entry[] = [
  [['B'], 'Go to the lit sites'],
  [['Arrows'], 'Step to the site that way'],
  [['PgUp', 'PgDn'], 'Visit every site in turn'],
  [['Enter'], 'Preview a site; again to confirm'],
  [['Esc'], 'Cancel'],
  [['+', '−', '0'], 'Zoom in, zoom out, fit'],
  [[KEYS.chat], 'Write in the chat'],
  [[KEYS.help], 'This list'],
];

export function KeysDialog({ onClose }: { onClose: () => void }) {
  const { board, match, mine } = useTable();
  const { hints } = useSession();
  const off = useStored('noShortcuts') !== null;
  const actions = [
    ...ACTIONS,
    ...(hasSea(board) ? AT_SEA : []),
    ...(match.extra_turns === 'special_build' ? [FLAG] : []),
    ...(hints ? [HINT] : []),
  ];
  return (
    <Dialog title="Keyboard" wide onClose={onClose}>
      <dl className={styles.list}>
        {[...(mine ? actions : []), ...GETTING_AROUND].map(([keys, use]) => (
          <div key={use}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{use}</dd>
          </div>
        ))}
      </dl>
      <Switch
        label="Single-key shortcuts"
        value={!off}
        onChange={(on) => writeStored('noShortcuts', on ? null : 'yes')}
      />
    </Dialog>
  );
}
