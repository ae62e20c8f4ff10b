// The brushes of each kit, and how they are used.
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { MapFile, Terrain } from '@/api/protocol';
import { art } from '@/game/art/manifest';
import { SUPPLIES } from '@/game/cards/bundle';
import { terrainName } from '@/game/words/words';
import type { IconName } from '@/ui/icons';
import { Icon } from '@/ui/Picture';
import type { Brush } from './Brushes';
import { takesMist, type Figure, type Tool } from './edits';
import styles from './Palette.module.css';
import { Ground, HarborSign, HomeSign, Swatch, Token } from './pictures';
import { LAND_TERRAIN, TOKENS } from './pools';
import type { Kit } from './useToolbox';

const plain = (tool: Tool, name: string, icon: IconName): Brush => ({
  tool,
  name,
  picture: <Icon name={icon} size={38} className={styles.icon} />,
});

const figure = (which: Figure, name: string, drawing: ReactNode): Brush => ({
  tool: { type: 'figure', figure: which },
  name,
  picture: <Swatch reach={58}>{drawing}</Swatch>,
});

const dealtName = () => t({ context: 'left for the generator to deal', message: 'Open' });

const ground = (terrain?: Terrain): Brush => ({
  tool: { type: 'terrain', terrain },
  name: terrain ? terrainName(terrain) : dealtName(),
  picture: (
    <Swatch>
      <Ground terrain={terrain} />
      {!terrain && <Token />}
    </Swatch>
  ),
});

const eraser = () => plain({ type: 'erase' }, t`Erase`, 'eraser');

type Kits = Record<Exclude<Kit, 'regions'>, { hint: string; brushes: Brush[] }>;

export const kitsFor = (file: MapFile, withBarren: boolean): Kits => ({
  terrain: {
    hint: withBarren
      ? t`Paint on the water to add hexes. Open land is dealt anew for each match. Barren land yields nothing, and nobody builds on it.`
      : t`Paint on the water to add hexes. Open land is dealt anew for each match.`,
    brushes: [
      ...[undefined, ...LAND_TERRAIN, 'sea' as const].map(ground),
      ...(withBarren ? [ground('barren')] : []),
      eraser(),
      plain({ type: 'pan' }, t`Pan`, 'move'),
    ],
  },
  numbers: {
    hint: t`A hex with an open number is dealt one. Desert and sea take none.`,
    brushes: [undefined, ...TOKENS].map((number) => ({
      tool: { type: 'number', number },
      name: number ? String(number) : dealtName(),
      wordless: number !== undefined,
      picture: (
        <Swatch reach={38}>
          <Token number={number} />
        </Swatch>
      ),
    })),
  },
  harbors: {
    hint: t`Choose a kind, then a dot on the coast. An open harbor is dealt its kind.`,
    brushes: [
      ...[undefined, 'any' as const, ...SUPPLIES].map<Brush>((kind) => ({
        tool: { type: 'harbor', kind },
        name:
          kind === 'any'
            ? t({ context: 'harbor', message: 'Any' })
            : kind
              ? terrainName(kind)
              : dealtName(),
        picture: (
          <Swatch reach={40}>
            <HarborSign kind={kind} />
          </Swatch>
        ),
      })),
      plain({ type: 'erase_harbor' }, t`Remove`, 'eraser'),
    ],
  },
  figures: {
    hint: t`The Warden starts on land, or else on a desert. The Pirate needs a map with sea.`,
    brushes: [
      figure('warden', t`Warden`, <art.Warden />),
      figure('pirate', t`Pirate`, <art.Pirate />),
      plain({ type: 'erase_figure' }, t`Remove`, 'eraser'),
    ],
  },
  mist: {
    hint: takesMist(file)
      ? t`Mist hides a hex until a Trail or a Ship reaches it. It must not touch home.`
      : t`A map cannot have both mist and another scenario.`,
    brushes: [{ ...ground('mist'), disabled: !takesMist(file) }, ground('sea'), eraser()],
  },
  home: {
    hint: t`Starting Camps touch no land but home. The rest is there to be settled.`,
    brushes: [true, false].map((isHome) => ({
      tool: { type: 'home', isHome },
      name: isHome ? t({ context: 'land', message: 'Home' }) : t`Abroad`,
      picture: (
        <Swatch>
          <Ground />
          {isHome && <HomeSign scale={2.4} />}
        </Swatch>
      ),
    })),
  },
});
