import { useState } from 'react';
import { useSession } from '@/game/room/session';
import { SEED_LENGTH_MAX } from '@/game/setup/choices';
import { Button } from '@/ui/Button';
import { CopyButton } from '@/ui/CopyButton';
import { TextField } from '@/ui/fields';
import { Form } from '@/ui/Form';
import styles from './DevPanel.module.css';
import { Section } from './parts';
import type { ToolsProps } from './useTools';

export function SeedTools({ run }: ToolsProps) {
  const { board_seed: seed } = useSession().room;
  const [typed, setTyped] = useState('');
  return (
    <Section title="Seed">
      <div className={styles.seed}>
        <output aria-label="Board seed">{seed}</output>
        <CopyButton thing="seed" text={seed} label="Copy the seed" size="small" />
      </div>
      <Form inline onSubmit={() => void run({ type: 'restart', seed: typed.trim() || undefined })}>
        <TextField
          label="Seed to restart from"
          hideLabel
          placeholder="This seed, or type one"
          maxLength={SEED_LENGTH_MAX}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" icon="refresh">
          Restart
        </Button>
      </Form>
    </Section>
  );
}
