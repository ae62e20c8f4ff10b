import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Colour, SiegeRules } from '@/api/protocol';
import { DiePicture } from '@/game/art/pictures';
import {
  CapitalPicture,
  EventDiePicture,
  GuardPicture,
  LaurelPicture,
  PalisadePicture,
  PeddlerPicture,
  RuinPicture,
} from '@/game/art/siegePictures';
import { SupplyChips } from '@/game/cards/SupplyChips';

export interface LegendEntry {
  key: string;
  picture: ReactNode;
  term: ReactNode;
  text: string;
}

/** What each piece and die of Siege is. */
export function siegeLegend(rules: SiegeRules, colour: Colour, size = 38): LegendEntry[] {
  const priced = (name: string, price: SiegeRules['guard_cost']) => (
    <>
      {name} <SupplyChips bundle={price} spread />
    </>
  );
  return [
    {
      key: 'inactive',
      picture: <GuardPicture colour={colour} state="inactive" size={size} />,
      term: priced(t`Inactive Guard`, rules.guard_cost),
      text: t`Blocks its corner. The number on its shield is its rank.`,
    },
    {
      key: 'active',
      picture: <GuardPicture colour={colour} rank={2} state="active" size={size} />,
      term: priced(t`Active Guard`, rules.activate_cost),
      text: t`Adds its rank to the defence against the Horde.`,
    },
    {
      key: 'ready',
      picture: <GuardPicture colour={colour} rank={3} state="ready" size={size} />,
      term: t`Ready Guard`,
      text: t`Active since its owner’s turn began. It may move, displace a weaker Guard or chase the Warden.`,
    },
    {
      key: 'palisade',
      picture: <PalisadePicture colour={colour} size={size} />,
      term: priced(t`Palisade`, rules.palisade_cost),
      text: t`Raises its owner’s discard limit by ${{ count: rules.palisade_room }}.`,
    },
    {
      key: 'capital',
      picture: <CapitalPicture colour={colour} track="lore" size={size} />,
      term: t`Capital`,
      text: t`${plural({ points: rules.capital_points }, { one: '# point', other: '# points' })} more, for leading a track at level ${{ level: rules.capital_level }} or above. It cannot be sacked.`,
    },
    {
      key: 'ruin',
      picture: <RuinPicture colour={colour} size={size} />,
      term: t`Ruin`,
      text: t`A sacked Stronghold that counts as a Camp. It must be rebuilt before any other Camp is upgraded.`,
    },
    {
      key: 'peddler',
      picture: <PeddlerPicture colour={colour} size={size} />,
      term: t`Peddler`,
      text: t`A point for its holder, who trades the supply of its hex at ${{ rate: rules.special_rate }}:1.`,
    },
    {
      key: 'laurel',
      picture: <LaurelPicture size={size} />,
      term: t`Laurel`,
      text: t`A point for the sole best defender when the Horde is beaten off.`,
    },
    {
      key: 'event',
      picture: <EventDiePicture face="horde" size={size} />,
      term: t`Event die`,
      text: t`Brings the Horde a step nearer, or names a track whose Boons are drawn.`,
    },
    {
      key: 'red',
      picture: <DiePicture face={2} red size={size} />,
      term: t`Red die`,
      text: t`The lower it is, the lower the level that draws a Boon.`,
    },
  ];
}
