import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useLimits } from '@/api/requests/rules';
import { Button, IconButton } from '@/ui/Button';
import { CommitField } from '@/ui/CommitField';
import { Hint } from '@/ui/Hint';
import { Brushes, type Brush } from './Brushes';
import styles from './Palette.module.css';
import { RegionSign, Swatch } from './pictures';
import { PoolSummary } from './PoolSummary';
import {
  asRegion,
  MAIN_REGION,
  regionsOf,
  regionTitle,
  unusedName,
  withoutRegion,
  withRegionRenamed,
} from './regions';
import type { MapDraft } from './useMapDraft';
import type { Toolbox } from './useToolbox';

export function RegionKit({ draft, toolbox }: { draft: MapDraft; toolbox: Toolbox }) {
  const { file, edit } = draft;
  const limits = useLimits();
  const region = toolbox.tool.type === 'region' ? toolbox.tool.region : MAIN_REGION;
  const regions = regionsOf(file, region);
  const [refused, setRefused] = useState<{ region: string; name: string }>();

  const take = (name: string) => toolbox.take({ type: 'region', region: name });
  const rename = (typed: string) => {
    const name = asRegion(typed);
    const isTaken = regions.some(
      (each) => each !== region && [each, asRegion(regionTitle(each))].includes(name),
    );
    setRefused(isTaken ? { region, name: typed } : undefined);
    if (isTaken || !name || name === region) return;
    edit((before) => withRegionRenamed(before, region, name));
    take(name);
  };
  const remove = () => {
    edit((before) => withoutRegion(before, region));
    take(MAIN_REGION);
  };
  const brushes = regions.map<Brush>((name, index) => ({
    tool: { type: 'region', region: name },
    name: regionTitle(name),
    picture: (
      <Swatch reach={26}>
        <RegionSign index={index} />
      </Swatch>
    ),
  }));

  return (
    <>
      <Brushes brushes={brushes} toolbox={toolbox} />
      <Button icon="plus" onClick={() => take(unusedName(regionsOf(file)))}>
        {t`New region`}
      </Button>
      {region === MAIN_REGION ? (
        <Hint>{t`Each region is dealt from its own pools. New land goes to the main one.`}</Hint>
      ) : (
        <div className={styles.regionName}>
          <CommitField
            label={t`Name of the region`}
            maxLength={limits?.map_name_chars}
            value={regionTitle(region)}
            problem={
              refused?.region === region
                ? t`There is already a region called “${{ name: refused.name }}”.`
                : undefined
            }
            onCommit={rename}
          />
          <IconButton icon="trash" label={t`Remove the region`} onClick={remove} />
        </div>
      )}
      <PoolSummary draft={draft} owner={{ region }} />
    </>
  );
}
