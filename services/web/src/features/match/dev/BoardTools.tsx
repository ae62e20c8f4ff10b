import { t } from '@lingui/core/macro';
import { hexKey } from '@/game/board/geometry';
import { hexName } from '@/game/board/siteNames';
import { isLand } from '@/game/board/tiles';
import { hasWarden } from '@/game/cards/boardKind';
import { useTable } from '@/game/table/table';
import { keysOf } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { Switch } from '@/ui/fields';
import styles from './DevPanel.module.css';
import { coordinatesOf, NAME_KINDS, showNames, useShownNames } from './names';
import { Row, Section, Select } from './parts';
import type { ToolsProps } from './useTools';

function WardenChoice({ run }: ToolsProps) {
  const { board, match } = useTable();
  if (!hasWarden({ scenario: board.scenario?.name })) return null;
  const land = board.hexes
    .filter((hex) => isLand(hex) && hex.terrain !== 'barren')
    .toSorted((a, b) => a.q - b.q || a.r - b.r);
  const moveTo = (key: string) => {
    const hex = land.find((each) => hexKey(each) === key);
    void run({ type: 'move_warden', to: hex ? [hex.q, hex.r] : null });
  };
  return (
    <Section title={t`Warden`}>
      <Row>
        <Select label={t`The Warden’s hex`} value={match.warden?.join() ?? ''} onChange={moveTo}>
          <option value="">{t`Off the board`}</option>
          {land.map((hex) => (
            <option key={hexKey(hex)} value={hexKey(hex)}>
              {coordinatesOf(hex)} {hexName(hex)}
            </option>
          ))}
        </Select>
        <Button
          size="small"
          aria-label={t`Clear the Warden`}
          disabled={!match.warden}
          onClick={() => moveTo('')}
        >
          {t`Clear`}
        </Button>
      </Row>
    </Section>
  );
}

export function BoardTools({ run }: ToolsProps) {
  const shown = useShownNames();
  return (
    <>
      <Section title={t`Names on the board`}>
        <div className={styles.switches}>
          {keysOf(NAME_KINDS).map((kind) => (
            <Switch
              key={kind}
              label={t(NAME_KINDS[kind])}
              value={shown.includes(kind)}
              onChange={(on) =>
                showNames(on ? [...shown, kind] : shown.filter((each) => each !== kind))
              }
            />
          ))}
        </div>
      </Section>
      <WardenChoice run={run} />
      <Button size="small" icon="seal" onClick={() => void run({ type: 'check_board' })}>
        {t`Run the board check`}
      </Button>
    </>
  );
}
