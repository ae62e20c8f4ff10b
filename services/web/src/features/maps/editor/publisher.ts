import { t } from '@lingui/core/macro';
import { request } from '@/api/account/request';
import { ownRefusal } from '@/api/http/refused';
import type { MapFile, SharedMap } from '@/api/protocol';
import { mapPath } from '@/game/routes/routes';
import { loadShared } from '@/game/sharing/shared';
import type { Publisher } from '@/game/sharing/usePublishing';

export const versionOf = ({ id, updated_at, file }: SharedMap) => ({
  id,
  updated_at,
  content: file,
});

export const MAP_PUBLISHER: Publisher<MapFile> = {
  route: '/maps',
  pathOf: mapPath,
  create: (body) => request('post', '/maps', { body }),
  replace: (id, based_on, body) =>
    request('put', '/maps/{id}', { params: { path: { id }, query: { based_on } }, body }),
  load: (id) => loadShared('/maps', id).then(versionOf),
  changedCode: 'map_changed',
  deletedError: () =>
    ownRefusal(
      'map_deleted',
      t`This map has been deleted. Download your draft, and start a new map from the file.`,
    ),
};
