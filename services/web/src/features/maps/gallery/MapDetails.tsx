import { t } from '@lingui/core/macro';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { send } from '@/api/http/http';
import type { SharedMap } from '@/api/protocol';
import { FOREVER, useLoaded } from '@/api/requests/useLoaded';
import { mapDrafts } from '@/api/storage/drafts';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { Balance } from '@/game/maps/Balance';
import { describeMap, usualSeats } from '@/game/maps/facts';
import { saveMapFile } from '@/game/maps/saveFile';
import { refusalText } from '@/game/refusals/refusalText';
import { mapEditorPath, mapPath, MAPS_PATH, PLANNER_PATH } from '@/game/routes/routes';
import { freshSeed } from '@/game/setup/choices';
import { SetupBoard } from '@/game/setup/SetupBoard';
import { Byline } from '@/game/sharing/GalleryCard';
import { SharedActions } from '@/game/sharing/SharedActions';
import { hexCount } from '@/game/words/counts';
import { Button } from '@/ui/Button';
import { navigate, withQuery } from '@/ui/history';
import { asFacts } from '@/ui/language/formats';
import { PageHeading } from '@/ui/page/PageHeading';
import { useTitle } from '@/ui/page/useTitle';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import styles from './maps.module.css';

export function MapDetails({ map }: { map: SharedMap }) {
  const { id, info, file } = map;
  const entry = useEnterRoom();
  const [seed, setSeed] = useState(freshSeed);
  const seats = usualSeats(info);
  const deal = { map: info.name, seats, seed, start: 'draft', harbors: 'shuffled' } as const;
  const dealt = useLoaded(
    ['/setups', deal, map.updated_at],
    () => send('get', '/setups', { params: { query: deal } }),
    { ...FOREVER, placeholderData: keepPreviousData },
  );
  useTitle(info.title);

  return (
    <>
      <PageHeading
        title={<bdi>{info.title}</bdi>}
        lead={asFacts([describeMap(info), hexCount(file.hexes.length)])}
      >
        <Byline shared={map} />
      </PageHeading>
      <div aria-busy={dealt.pending} className={styles.columns}>
        <div className={styles.water}>
          {dealt.value && (
            <SetupBoard board={dealt.value} starts={[]} label={t`Preview of the map`} />
          )}
        </div>
        <div className={styles.side}>
          <Button
            tone="gold"
            size="large"
            icon="people"
            disabled={entry.pending}
            onClick={() => entry.create({ options: { map: info.name, seats, board_seed: seed } })}
          >
            {t`Play on this map`}
          </Button>
          <Problem>{refusalText(entry.refusal)}</Problem>
          <Panel
            title={t`This deal`}
            aside={
              <Button icon="refresh" onClick={() => setSeed(freshSeed())}>
                {t`Deal again`}
              </Button>
            }
          >
            <Problem>{refusalText(dealt.refusal)}</Problem>
            {dealt.value && <Balance setup={dealt.value} />}
          </Panel>
          <div className={styles.actions}>
            <Button icon="map" onClick={() => navigate(withQuery(PLANNER_PATH, deal))}>
              {t`Open in the planner`}
            </Button>
            <SharedActions
              route="/maps"
              shared={map}
              subject={{ type: 'map', map: id }}
              paths={{ page: mapPath(id), editor: mapEditorPath(id), gallery: MAPS_PATH }}
              words={{ shareTitle: t`Share the map`, deleteQuestion: t`Delete this map?` }}
              drafts={mapDrafts}
              onDownload={() => saveMapFile(file)}
            />
          </div>
        </div>
      </div>
    </>
  );
}
