import { art } from '@/game/art/manifest';
import { Picture } from '@/ui/Picture';

export function PiratePicture(props: { size?: number | string; label?: string }) {
  return (
    <Picture viewBox="-52 -58 104 104" {...props}>
      <art.Pirate />
    </Picture>
  );
}
