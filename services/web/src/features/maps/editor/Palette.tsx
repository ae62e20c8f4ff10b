import { useState, type ReactNode } from 'react';
import { art } from '@/game/art/manifest';
import { SUPPLIES } from '@/game/cards/bundle';
import { keysOf, TERRAIN_NAMES } from '@/game/words/words';
import { Hint, Switch } from '@/ui/fields';
import type { IconName } from '@/ui/icons';
import { Icon, Picture } from '@/ui/Picture';
import { Tabs } from '@/ui/Tabs';
import { withHarborsSpread, type Figure, type Tool } from './edits';
import styles from './Palette.module.css';
import { Ground, HarborSign, Token } from './pictures';
import type { MapDraft } from './useMapDraft';

interface Brush {
  tool: Tool;
  name: string;
  /** Where the picture says the name already. */
  wordless?: boolean;
  picture: ReactNode;
}

const drawn = (reach: number, drawing: ReactNode) => (
  <Picture size={38} viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}>
    {drawing}
  </Picture>
);

const plain = (tool: Tool, name: string, icon: IconName): Brush => ({
  tool,
  name,
  picture: <Icon name={icon} size={38} className={styles.icon} />,
});

const figure = (which: Figure, name: string, drawing: ReactNode): Brush => ({
  tool: { type: 'figure', figure: which },
  name,
  picture: drawn(58, drawing),
});

export const OPEN_LAND: Brush = {
  tool: { type: 'terrain' },
  name: 'Open',
  picture: drawn(
    100,
    <>
      <Ground />
      <Token />
    </>,
  ),
};

const KITS = {
  Terrain: {
    hint: 'Paint on the water to add hexes. Open land is dealt anew for each match.',
    brushes: [
      OPEN_LAND,
      ...keysOf(TERRAIN_NAMES).map<Brush>((terrain) => ({
        tool: { type: 'terrain', terrain },
        name: TERRAIN_NAMES[terrain],
        picture: drawn(100, <Ground terrain={terrain} />),
      })),
      plain({ type: 'erase' }, 'Erase', 'eraser'),
      plain({ type: 'pan' }, 'Pan', 'move'),
    ],
  },
  Numbers: {
    hint: 'A hex with an open number is dealt one. Desert and sea take none.',
    brushes: [undefined, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12].map<Brush>((number) => ({
      tool: { type: 'number', number },
      name: number ? String(number) : 'Open',
      wordless: number !== undefined,
      picture: drawn(38, <Token number={number} />),
    })),
  },
  Harbors: {
    hint: 'Choose a kind, then a dot on the coast. An open harbor is dealt its kind.',
    brushes: [
      ...[undefined, 'any' as const, ...SUPPLIES].map<Brush>((kind) => ({
        tool: { type: 'harbor', kind },
        name: kind === 'any' ? 'Any' : kind ? TERRAIN_NAMES[kind] : 'Open',
        picture: drawn(40, <HarborSign kind={kind} />),
      })),
      plain({ type: 'erase_harbor' }, 'Remove', 'eraser'),
    ],
  },
  Figures: {
    hint: 'The Warden starts on land, or else on a desert. The Pirate needs a map with sea.',
    brushes: [
      figure('warden', 'Warden', <art.Warden />),
      figure('pirate', 'Pirate', <art.Pirate />),
      plain({ type: 'erase_figure' }, 'Remove', 'eraser'),
    ],
  },
};

type Kit = keyof typeof KITS;

interface PaletteProps {
  draft: MapDraft;
  value: Brush;
  onChange: (brush: Brush) => void;
  className?: string;
}

export function Palette({ draft: { file, edit }, value, onChange, className }: PaletteProps) {
  const [kit, setKit] = useState<Kit>('Terrain');
  const open = (name: Kit) => {
    setKit(name);
    onChange(KITS[name].brushes[0] ?? OPEN_LAND);
  };
  return (
    <section aria-label="Tools" className={className}>
      <Tabs
        label="What to paint"
        names={Object.keys(KITS) as Kit[]}
        current={kit}
        className={styles.kit}
        onChange={open}
      >
        <div className={styles.brushes}>
          {KITS[kit].brushes.map((brush) => (
            <button
              key={brush.name}
              type="button"
              aria-label={brush.name}
              aria-pressed={brush === value}
              onClick={() => onChange(brush)}
            >
              {brush.picture}
              {!brush.wordless && brush.name}
            </button>
          ))}
        </div>
        <Hint>{KITS[kit].hint}</Hint>
        {kit === 'Harbors' && (
          <Switch
            label="Spread them for me"
            value={file.harbors === undefined}
            onChange={(spread) => edit((before) => withHarborsSpread(before, spread))}
          />
        )}
      </Tabs>
    </section>
  );
}
