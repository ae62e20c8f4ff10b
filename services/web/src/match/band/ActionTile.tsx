import type { ReactNode } from 'react';
import type { Action } from '../../protocol';
import { useDraft } from '../draft';
import { KeyCap } from '../keyboard/KeyCap';
import { whyClosed } from '../legal';
import { useTable } from '../table';
import styles from './Actions.module.css';

interface ActionTileProps {
  action: Action;
  name: string;
  shortcut: string;
  picture: ReactNode;
  left?: number;
  pressed?: boolean;
  onPress: () => void;
  children?: ReactNode;
}

/** A closed action can still be pressed, to learn why: nothing may depend on hovering. */
export function ActionTile(props: ActionTileProps) {
  const { action, name, shortcut, picture, left, pressed, onPress, children } = props;
  const closed = whyClosed(useTable().match.legal, action);
  const { begin } = useDraft();
  return (
    <button
      type="button"
      aria-disabled={closed !== undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      title={closed ?? `Key: ${shortcut}`}
      className={styles.tile}
      onClick={closed ? () => begin({ task: { kind: 'explain', action } }) : onPress}
    >
      <span className={styles.picture}>{picture}</span>
      <b>{name}</b> {children}
      {left !== undefined && (
        <span className={styles.left}>
          {left}
          <span className="visually-hidden"> left</span>
        </span>
      )}
      <KeyCap name={shortcut} />
    </button>
  );
}
