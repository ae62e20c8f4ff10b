import { t } from '@lingui/core/macro';
import { useLimits } from '@/api/requests/rules';
import { Switch } from '@/ui/fields';
import { Hint } from '@/ui/Hint';
import { Tabs } from '@/ui/Tabs';
import { Brushes } from './Brushes';
import { takesMist, withHarborsSpread, withHomeChosen } from './edits';
import { kitsFor } from './kits';
import styles from './Palette.module.css';
import { PoolSummary } from './PoolSummary';
import { RegionKit } from './RegionKit';
import type { MapDraft } from './useMapDraft';
import type { Kit, Toolbox } from './useToolbox';

interface PaletteProps {
  draft: MapDraft;
  toolbox: Toolbox;
  className?: string;
}

export function Palette({ draft, toolbox, className }: PaletteProps) {
  const { file, edit } = draft;
  const { kit, isExpanded } = toolbox;
  // A server of release 0.1.0 has regions, and nothing else of the further tools.
  const hasFormat2 = useLimits()?.island_points !== undefined;
  const names: Partial<Record<Kit, string>> = {
    terrain: t`Terrain`,
    numbers: t`Numbers`,
    harbors: t`Harbors`,
    figures: t`Figures`,
    ...(isExpanded && { regions: t`Regions` }),
    ...(isExpanded &&
      hasFormat2 && { mist: t`Mist`, home: t({ context: 'land', message: 'Home' }) }),
  };
  const kits = kitsFor(file, isExpanded && hasFormat2);
  return (
    <section aria-label={t`Tools`} className={className}>
      <Tabs
        label={t`What to paint`}
        names={names as Record<Kit, string>}
        current={kit}
        className={styles.kit}
        onChange={toolbox.open}
      >
        {kit === 'regions' ? (
          <RegionKit draft={draft} toolbox={toolbox} />
        ) : (
          <>
            <Brushes brushes={kits[kit].brushes} toolbox={toolbox} />
            <Hint>{kits[kit].hint}</Hint>
          </>
        )}
        {kit === 'harbors' && (
          <Switch
            label={t`Place them for me`}
            value={file.harbors === undefined}
            onChange={(spread) => edit((before) => withHarborsSpread(before, spread))}
          />
        )}
        {kit === 'mist' && takesMist(file) && <PoolSummary draft={draft} owner="mist" />}
        {kit === 'home' && (
          <Switch
            label={t`Choose home for me`}
            hint={t`The largest island, or all the land with Archipelago’s rule.`}
            value={file.home === undefined}
            onChange={(byServer) => edit((before) => withHomeChosen(before, byServer))}
          />
        )}
      </Tabs>
      <div className={styles.further}>
        <Switch
          label={t`More tools`}
          hint={isExpanded ? undefined : t`Regions, mist, islands and seats`}
          value={isExpanded}
          onChange={toolbox.toggle}
        />
      </div>
    </section>
  );
}
