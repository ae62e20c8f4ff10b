// For a published map or deck that nobody has reported.
import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { useHasSiege } from '@/game/modes/useHasSiege';
import { DECKS_PATH, MAPS_PATH } from '@/game/routes/routes';
import { TextField } from '@/ui/fields';
import { Panel } from '@/ui/Panel';
import styles from '../parts/operator.module.css';
import { RemoveDeckButton, RemoveMapButton } from '../parts/removals';
import { sharedIdIn } from './sharedIdIn';

interface RemovalProps {
  title: string;
  label: string;
  path: string;
  children: (id: number) => ReactNode;
}

function Removal({ title, label, path, children }: RemovalProps) {
  const [text, setText] = useState('');
  return (
    <Panel title={title}>
      <TextField label={label} value={text} onChange={setText} />
      <div className={styles.line}>{children(sharedIdIn(text, path))}</div>
    </Panel>
  );
}

export function MapRemoval() {
  return (
    <Removal title={t`A map`} label={t`The map’s link, or its number`} path={MAPS_PATH}>
      {(id) => <RemoveMapButton map={id} />}
    </Removal>
  );
}

export function DeckRemoval() {
  // Decks came with the same release.
  if (!useHasSiege()) return null;
  return (
    <Removal title={t`A deck`} label={t`The deck’s link, or its number`} path={DECKS_PATH}>
      {(id) => <RemoveDeckButton deck={id} />}
    </Removal>
  );
}
