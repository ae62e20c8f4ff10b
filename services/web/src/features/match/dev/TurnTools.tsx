import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Dice } from '@/api/protocol';
import { useSession } from '@/game/room/session';
import { SeatName } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { Segmented } from '@/ui/fields';
import { Hint } from '@/ui/Hint';
import { listOf } from '@/ui/language/formats';
import styles from './DevPanel.module.css';
import { Row, SeatButtons, Section } from './parts';
import { HordeDistance, NextEvent } from './SiegeTools';
import type { ToolsProps } from './useTools';

const FACES = [1, 2, 3, 4, 5, 6].map((face) => ({ value: face, label: String(face) }));

function SetupSteps({ run }: ToolsProps) {
  const { board, seatedPlayers } = useTable();
  // The setup of a scenario cannot be taken back.
  const steps = board.scenario ? [] : [...seatedPlayers, ...seatedPlayers.toReversed()];
  return (
    <Section title={t`Setup`}>
      <Button size="small" icon="turnOn" onClick={() => void run({ type: 'skip_setup' })}>
        {t`Skip the setup`}
      </Button>
      {steps.length > 0 && <Hint>{t`Or go to a step. Going back takes its pieces away.`}</Hint>}
      <div className={styles.seats}>
        {steps.map(({ seat, name, standing }, step) => (
          <Button
            key={step}
            size="small"
            aria-label={t`Step ${{ step: step + 1 }}: ${name}`}
            disabled={standing.forfeited}
            onClick={() => void run({ type: 'set_setup_step', step })}
          >
            {step + 1} <SeatName seat={seat} />
          </Button>
        ))}
      </div>
    </Section>
  );
}

function NextRoll({ run }: ToolsProps) {
  const forced = useSession().dev?.forced_dice;
  const [[first, second], setDice] = useState<Dice>(forced ?? [3, 4]);
  return (
    <Section
      title={
        forced ? t`Next roll: ${{ dice: listOf(forced.map(String)) }}` : t`Next roll: by chance`
      }
    >
      <div className={styles.dice}>
        <Segmented
          label={t`First die`}
          choices={FACES}
          value={first}
          onChange={(face) => setDice([face, second])}
        />
        <Segmented
          label={t`Second die`}
          choices={FACES}
          value={second}
          onChange={(face) => setDice([first, face])}
        />
      </div>
      <Row>
        <Button
          size="small"
          icon="dice"
          onClick={() => void run({ type: 'force_dice', dice: [first, second] })}
        >
          {t`Force ${{ sum: first + second }}`}
        </Button>
        <Button
          size="small"
          disabled={!forced}
          onClick={() => void run({ type: 'force_dice', dice: null })}
        >
          {t`Leave to chance`}
        </Button>
      </Row>
    </Section>
  );
}

export function TurnTools({ run }: ToolsProps) {
  const { match } = useTable();
  return (
    <>
      {match.turn === 0 ? (
        <SetupSteps run={run} />
      ) : (
        <Section title={t`Current player`}>
          <SeatButtons
            chosen={match.active}
            onPick={(seat) => void run({ type: 'give_turn', seat })}
          />
          <Row>
            <Button size="small" onClick={() => void run({ type: 'reset_roll' })}>
              {t`Reset the roll`}
            </Button>
            {!match.siege && (
              <Button size="small" onClick={() => void run({ type: 'reset_card_limit' })}>
                {t`Reset card limit`}
              </Button>
            )}
          </Row>
        </Section>
      )}
      <NextRoll run={run} />
      {match.siege && (
        <>
          <NextEvent run={run} />
          <HordeDistance run={run} />
        </>
      )}
    </>
  );
}
