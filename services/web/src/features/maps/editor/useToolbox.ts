import { useState } from 'react';
import type { MapFile } from '@/api/protocol';
import type { Tool } from './edits';
import type { Fault } from './faults';
import { needsFormat2 } from './format';
import { MAIN_REGION, regionsOf } from './regions';

/** What is in hand when a kit is opened. */
const FIRST_TOOLS = {
  terrain: { type: 'terrain' },
  numbers: { type: 'number' },
  harbors: { type: 'harbor' },
  figures: { type: 'figure', figure: 'warden' },
  regions: { type: 'region', region: MAIN_REGION },
  mist: { type: 'terrain', terrain: 'mist' },
  home: { type: 'home', isHome: true },
} satisfies Record<string, Tool>;

export type Kit = keyof typeof FIRST_TOOLS;

const FURTHER_KITS: Kit[] = ['regions', 'mist', 'home'];

interface InHand {
  kit: Kit;
  tool: Tool;
}

const firstOf = (kit: Kit): InHand => ({ kit, tool: FIRST_TOOLS[kit] });

const usesFurtherTools = (file: MapFile) =>
  needsFormat2(file) || file.regions !== undefined || regionsOf(file).length > 1;

/** The tool in hand, its kit, and whether the further tools are out. */
export function useToolbox(file: MapFile) {
  const [{ kit, tool }, setInHand] = useState(firstOf('terrain'));
  // They come out for a map that uses them, and then stay until the author puts them away.
  const isNeeded = usesFurtherTools(file);
  const [wasNeeded, setWasNeeded] = useState(isNeeded);
  const [isExpanded, setExpanded] = useState(isNeeded);
  if (isNeeded !== wasNeeded) {
    setWasNeeded(isNeeded);
    if (isNeeded) setExpanded(true);
  }

  return {
    kit,
    tool,
    isExpanded,
    open: (chosen: Kit) => setInHand(firstOf(chosen)),
    take: (chosen: Tool) => setInHand({ kit, tool: chosen }),
    toggle: () => {
      const isBarren = tool.type === 'terrain' && tool.terrain === 'barren';
      if (FURTHER_KITS.includes(kit) || isBarren) setInHand(firstOf('terrain'));
      setExpanded(!isExpanded);
    },
    openFor: ({ mendedAt }: Fault) => {
      if (!mendedAt) return;
      setExpanded(true);
      if (typeof mendedAt === 'string') setInHand(firstOf(mendedAt));
      else setInHand({ kit: 'regions', tool: { type: 'region', ...mendedAt } });
    },
  };
}

export type Toolbox = ReturnType<typeof useToolbox>;
