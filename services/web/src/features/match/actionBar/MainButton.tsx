import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import type { Move } from '@/api/protocol';
import type { ShownMatch } from '@/api/sockets/view';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { useConfirm } from '../board/useConfirm';
import { KeyCap } from '../keyboard/KeyCap';
import { KEYS } from '../keyboard/keys';
import { useDraft } from '../state/draft';
import { movesOf, whyClosed } from '../state/legal';
import styles from './TurnControls.module.css';
import { useAutoRoll } from './useAutoRoll';

interface ButtonAction extends Pick<ComponentProps<typeof Button>, 'tone' | 'icon' | 'title'> {
  label: string;
  shortcut?: string;
  move?: Move;
}

const confirmAction = (): ButtonAction => ({ label: t`Confirm`, tone: 'gold', icon: 'check' });

function dueAction(
  { legal, turn_kind, active }: ShownMatch,
  seat: number | undefined,
): ButtonAction {
  const [roll] = movesOf(legal, 'roll');
  if (roll) return { label: t`Roll`, tone: 'gold', icon: 'dice', shortcut: KEYS.roll, move: roll };
  const [flag] = movesOf(legal, 'flag');
  if (flag && seat !== active) {
    return {
      label: flag.raised ? t`Raise flag` : t`Lower flag`,
      title: flag.raised
        ? t`Raise your flag, to build when this turn ends`
        : t`You will build when this turn ends`,
      tone: flag.raised ? 'plain' : 'gold',
      icon: 'hammer',
      shortcut: KEYS.flag,
      move: flag,
    };
  }
  return {
    label: turn_kind === 'special_build' && seat === active ? t`Done` : t`End turn`,
    title: whyClosed(legal, 'end_turn'),
    tone: 'primary',
    shortcut: KEYS.end_turn,
    move: movesOf(legal, 'end_turn')[0],
  };
}

/** The button under the thumb: it confirms, rolls, ends the turn or raises the flag, as is due. */
export function MainButton() {
  const { match, mine, play } = useTable();
  const { choices, chosen } = useDraft();
  const confirm = useConfirm()(chosen);
  const { waitMs, isInert } = useAutoRoll();
  const mustPlace = choices.length > 0 && match.legal.prompt !== undefined;
  const { label, shortcut, move, ...look } =
    confirm || mustPlace ? confirmAction() : dueAction(match, mine?.seat);

  const press = () => {
    if (confirm) confirm();
    else if (move) void play(move);
  };

  return (
    <Button
      size="large"
      disabled={!confirm && (!move || isInert)}
      aria-keyshortcuts={shortcut}
      className={styles.main}
      onClick={press}
      {...look}
    >
      {waitMs !== undefined && (
        <span
          key={waitMs}
          className={styles.countdown}
          style={{ animationDuration: `${waitMs}ms` }}
        />
      )}
      {label}
      {shortcut && <KeyCap name={shortcut} />}
    </Button>
  );
}
