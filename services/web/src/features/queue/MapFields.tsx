import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { MapInfo, MapName } from '@/api/protocol';
import { useBuiltInMaps } from '@/game/maps/builtIn';
import { islandRadius, mapTitle } from '@/game/maps/facts';
import { isScenario } from '@/game/modules/modules';
import { Button } from '@/ui/Button';
import { ChoiceGroup } from '@/ui/fields';
import { listOf } from '@/ui/language/formats';
import { useIsPhone } from '@/ui/useMediaQuery';
import { AnyOfField } from './AnyOfField';
import { toggled } from './wish';
import styles from './WishDialog.module.css';

interface MapFieldsProps {
  /** Empty for any. */
  value: MapName[];
  /** Those that Siege or teams cannot be played on, while they are chosen. */
  refused: MapInfo[];
  teams: boolean;
  onChange: (maps: MapName[]) => void;
}

function scenarioHint(refused: MapInfo[], teams: boolean): string {
  if (refused.length === 0) return t`A scenario is played only by those who name it.`;
  const names = listOf(refused.map(mapTitle));
  return teams
    ? t`This team match does not go with ${names}.`
    : t`Siege does not go with ${names}.`;
}

/** The usual maps, with the scenarios and the generated islands folded away. */
export function MapFields({ value, refused, teams, onChange }: MapFieldsProps) {
  const builtIn = useBuiltInMaps();
  const [showsScenarios, setShowsScenarios] = useState(() => value.some(isScenario));
  const [showsIslands, setShowsIslands] = useState(() => value.some(islandRadius));
  const [showsMaps, setShowsMaps] = useState(value.length > 0);
  const isPhone = useIsPhone();
  const scenarios = builtIn.filter(({ name }) => isScenario(name));
  const islands = builtIn.filter(({ name }) => islandRadius(name) !== null);
  const plain = builtIn.filter((map) => !scenarios.includes(map) && !islands.includes(map));
  const choiceOf = (map: MapInfo) => ({
    value: map.name,
    label: mapTitle(map),
    disabled: refused.includes(map),
  });
  const toggling = {
    isChosen: (name: MapName) => value.includes(name),
    onChange: (name: MapName) => onChange(toggled(value, name)),
  };
  const unfold = (label: string, show: (shown: boolean) => void) => (
    <Button tone="quiet" size="small" icon="plus" onClick={() => show(true)}>
      {label}
    </Button>
  );
  // A phone has no room for them above the button that most people came for.
  if (isPhone && !showsMaps && value.length === 0)
    return <div className={styles.more}>{unfold(t`Maps and scenarios`, setShowsMaps)}</div>;
  return (
    <div className={styles.maps}>
      <AnyOfField label={t`Map`} choices={plain.map(choiceOf)} value={value} onChange={onChange} />
      {showsScenarios && (
        <ChoiceGroup
          label={t`Scenario`}
          hint={scenarioHint(
            scenarios.filter((map) => refused.includes(map)),
            teams,
          )}
          choices={scenarios.map(choiceOf)}
          {...toggling}
        />
      )}
      {showsIslands && (
        <ChoiceGroup
          label={t`A generated island, by radius`}
          choices={islands.map((map) => ({
            ...choiceOf(map),
            label: String(islandRadius(map.name)),
          }))}
          {...toggling}
        />
      )}
      <div className={styles.more}>
        {!showsScenarios && scenarios.length > 0 && unfold(t`Scenarios`, setShowsScenarios)}
        {!showsIslands && unfold(t`Generated islands`, setShowsIslands)}
      </div>
    </div>
  );
}
