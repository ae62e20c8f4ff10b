import { t } from '@lingui/core/macro';
import type { MapInfo } from '@/api/protocol';
import { SharedChoices } from '@/game/sharing/SharedChoices';
import { Hint } from '@/ui/Hint';
import { seatRange } from './facts';
import { Sketch } from './MapSketch';

interface SharedMapsProps {
  value: MapInfo | undefined;
  onChange: (map: MapInfo) => void;
}

export function SharedMaps({ value, onChange }: SharedMapsProps) {
  const words = {
    heading: t`A published map`,
    list: t`Published maps`,
    search: t`Search the published maps`,
    noneShared: t`Nobody has published a map yet.`,
    noneFound: t`No map has such a name.`,
  };
  return (
    <SharedChoices
      route="/maps"
      words={words}
      isChosen={({ info }) => info.name === value?.name}
      onChoose={({ info }) => onChange(info)}
    >
      {({ info, file }) => (
        <>
          <Sketch hexes={file.hexes} />
          <b dir="auto">{info.title}</b> <Hint>{seatRange(info)}</Hint>
        </>
      )}
    </SharedChoices>
  );
}
