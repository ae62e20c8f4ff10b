import { memo, useId } from 'react';
import type { Layout, MapFile } from '@/api/protocol';
import { art } from '@/game/art/manifest';
import { hexCentre, hexKey, hexPoint, translate, type Axial } from '@/game/board/geometry';
import { outlineOf, Piers } from '@/game/board/Island';
import { MapMarks } from '@/game/board/MapMarks';
import { TOKEN_OFFSET, WARDEN_OFFSET } from '@/game/board/placement';
import { keysOf, TERRAIN_NAMES } from '@/game/words/words';
import { Areas } from './Areas';
import styles from './Canvas.module.css';
import type { Tool } from './edits';
import { indexOf, takesNumber } from './ground';
import { Ground, HarborSign, Token } from './pictures';
import { harborPointOf } from './targets';

/** The marks need only to know land from water, so any land can stand for what is open. */
const asLayout = ({
  hexes,
  harbors = [],
  pirate,
  home,
  island_points,
  scenario,
}: MapFile): Layout => ({
  hexes: hexes.map(({ q, r, terrain = 'wood' }) => ({ q, r, terrain, number: null })),
  harbors: harbors.flatMap(({ edge }) => (edge ? { edge, kind: 'any' as const } : [])),
  warden: null,
  pirate: pirate ?? null,
  home,
  island_points,
  scenario,
});

/** A map file on its grid. What it leaves open looks unfinished. */
export const MapDrawing = memo(function MapDrawing({
  file,
  field,
  tool,
}: {
  file: MapFile;
  field: Axial[];
  tool: Tool;
}) {
  const id = useId();
  const index = indexOf(file);
  return (
    <g>
      <defs>
        {[undefined, ...keysOf(TERRAIN_NAMES)].map((terrain) => (
          <g key={terrain ?? 'open'} id={id + (terrain ?? 'open')}>
            <Ground terrain={terrain} />
          </g>
        ))}
      </defs>
      <path d={outlineOf(field)} className={styles.grid} />
      <path
        d={outlineOf(file.hexes.filter(({ terrain }) => terrain !== 'sea' && terrain !== 'mist'))}
        className={styles.shore}
      />
      {file.hexes.map((hex) => (
        <g key={hexKey(hex)} transform={translate(hexCentre(hex))}>
          <use href={`#${id}${hex.terrain ?? 'open'}`} />
          {takesNumber(hex) && (
            <g transform={hex.terrain && translate(TOKEN_OFFSET)}>
              <Token number={hex.number} />
            </g>
          )}
        </g>
      ))}
      <Areas file={file} tool={tool} />
      {file.harbors?.map(({ edge, kind }) => {
        if (!edge) return null;
        const sign = harborPointOf(index, edge).point;
        return (
          <g key={edge}>
            <Piers edge={edge} sign={sign} />
            <g transform={translate(sign)}>
              <HarborSign kind={kind} />
            </g>
          </g>
        );
      })}
      <MapMarks board={asLayout(file)} />
      {Array.isArray(file.warden) && (
        <g transform={`${translate(hexPoint(file.warden))} ${translate(WARDEN_OFFSET)}`}>
          <art.Warden />
        </g>
      )}
      {file.pirate && (
        <g transform={translate(hexPoint(file.pirate))}>
          <art.Pirate />
        </g>
      )}
    </g>
  );
});
