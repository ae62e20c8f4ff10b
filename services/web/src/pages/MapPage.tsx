import { useState } from 'react';
import { api, withQuery } from '@/api/account/api';
import { useAccount } from '@/api/account/session';
import { http } from '@/api/http/http';
import type { SharedMap } from '@/api/protocol';
import { useAction } from '@/api/requests/useAction';
import { useLoaded } from '@/api/requests/useLoaded';
import { useReply } from '@/api/requests/useReply';
import { forgetDrafts } from '@/api/storage/mapDrafts';
import { Votes } from '@/features/maps/gallery/Votes';
import { UnloadedPage } from '@/game/account/pageGuards';
import { useEnterRoom } from '@/game/entry/useEnterRoom';
import { Balance } from '@/game/maps/Balance';
import { describeMap, usualSeats } from '@/game/maps/facts';
import { saveMapFile } from '@/game/maps/saveFile';
import { ReportButton } from '@/game/people/ReportButton';
import { UserLink } from '@/game/people/UserLink';
import { mapEditorPath, MAPS_PATH, PLANNER_PATH } from '@/game/routes/routes';
import { freshSeed } from '@/game/setup/choices';
import { SetupBoard } from '@/game/setup/SetupBoard';
import { counted } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { Confirm } from '@/ui/Dialog';
import { Problem } from '@/ui/fields';
import { navigate } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { Panel } from '@/ui/Panel';
import styles from '@/features/maps/gallery/gallery.module.css';

function DeleteButton({ id }: { id: number }) {
  const [asking, setAsking] = useState(false);
  const { run, problem } = useAction();
  const remove = async () => {
    await api('DELETE', `/maps/${id}`);
    forgetDrafts(({ map }) => map === id);
    navigate(MAPS_PATH, { replace: true });
  };
  return (
    <>
      <Button tone="quiet" icon="trash" onClick={() => setAsking(true)}>
        Delete
      </Button>
      <Problem>{problem}</Problem>
      {asking && (
        <Confirm
          title="Delete this map?"
          action="Delete"
          onConfirm={() => run(remove)}
          onClose={() => setAsking(false)}
        >
          Its votes go with it. Matches that were played on it keep their replays.
        </Confirm>
      )}
    </>
  );
}

function SharedMapPage({ map }: { map: SharedMap }) {
  const { id, info, author, file } = map;
  const account = useAccount();
  const own = account?.user.id === author.id;
  const entry = useEnterRoom();
  const [seed, setSeed] = useState(freshSeed);
  const seats = usualSeats(info);
  const deal = { map: info.name, seats, seed, start: 'draft', harbors: 'shuffled' };
  const dealt = useReply(withQuery('', deal).slice(1), http.setup);
  useTitle(info.title);

  return (
    <Page>
      <div className={styles.heading}>
        <div>
          <h1 dir="auto">{info.title}</h1>
          <p>
            {describeMap(info)} · {counted(file.hexes.length, 'hex', 'hexes')}
          </p>
        </div>
        <div className={styles.byline}>
          <UserLink user={author} />
          <Votes map={map} />
        </div>
      </div>
      <div aria-busy={dealt.pending} className={styles.columns}>
        <div className={styles.water}>
          {dealt.value && <SetupBoard board={dealt.value} starts={[]} label="Preview of the map" />}
        </div>
        <div className={styles.side}>
          <Button
            tone="gold"
            size="large"
            icon="people"
            disabled={entry.pending}
            onClick={() => entry.create({ options: { map: info.name, seats, board_seed: seed } })}
          >
            Play on this map
          </Button>
          <Problem>{entry.refusal?.message}</Problem>
          <Panel
            title="This deal"
            aside={
              <Button icon="refresh" onClick={() => setSeed(freshSeed())}>
                Reroll
              </Button>
            }
          >
            <Problem>{dealt.refusal?.message}</Problem>
            {dealt.value && <Balance setup={dealt.value} />}
          </Panel>
          <div className={styles.actions}>
            <Button icon="map" onClick={() => navigate(withQuery(PLANNER_PATH, deal))}>
              Open in the planner
            </Button>
            <Button icon="download" onClick={() => saveMapFile(file)}>
              Download
            </Button>
            {own && (
              <Button icon="pencil" onClick={() => navigate(mapEditorPath(id))}>
                Edit
              </Button>
            )}
            {!own && <ReportButton subject={{ type: 'map', map: id }} />}
            {(own || account?.operator) && <DeleteButton id={id} />}
          </div>
        </div>
      </div>
    </Page>
  );
}

export function MapPage({ id }: { id: string }) {
  const loaded = useLoaded<SharedMap>(`/maps/${id}`);
  if (!loaded.value) return <UnloadedPage {...loaded} missing="There is no such map" />;
  return <SharedMapPage key={id} map={loaded.value} />;
}
