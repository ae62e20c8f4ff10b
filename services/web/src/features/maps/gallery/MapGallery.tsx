import { t } from '@lingui/core/macro';
import { describeMap } from '@/game/maps/facts';
import { Sketch } from '@/game/maps/MapSketch';
import { mapPath } from '@/game/routes/routes';
import { Gallery } from '@/game/sharing/Gallery';
import { GalleryCard } from '@/game/sharing/GalleryCard';
import { Hint } from '@/ui/Hint';
import styles from './maps.module.css';

export function MapGallery() {
  const words = {
    list: t`Maps`,
    search: t`Search the maps`,
    noneShared: t`Nobody has published a map yet.`,
    noneFound: t`No map has such a name.`,
    noneOfMine: t`You have not published a map yet.`,
  };
  return (
    <Gallery route="/maps" icon="map" words={words}>
      {(map) => (
        <GalleryCard key={map.id} shared={map} href={mapPath(map.id)}>
          <Sketch hexes={map.file.hexes} className={styles.thumbnail} />
          <b dir="auto">{map.info.title}</b> <Hint>{describeMap(map.info)}</Hint>
        </GalleryCard>
      )}
    </Gallery>
  );
}
