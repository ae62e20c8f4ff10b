import type { MapFile } from '@/api/protocol';
import { download } from '@/ui/download';

export function saveMapFile(file: MapFile) {
  const stem =
    file.name
      ?.match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .toLowerCase() ?? 'map';
  const text = `${JSON.stringify(file, null, 2)}\n`;
  download(new Blob([text], { type: 'application/json' }), `${stem}.json`);
}
