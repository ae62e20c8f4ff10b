import { useState } from 'react';
import { api, withQuery } from '../../account/api';
import { UnloadedPage } from '../../account/pageGuards';
import { useAccount } from '../../account/session';
import { useAction } from '../../account/useAction';
import { useLoaded } from '../../account/useLoaded';
import { mapEditorPath, MAPS_PATH, navigate, PLANNER_PATH } from '../../app/navigation';
import { Page } from '../../app/Page';
import { useTitle } from '../../app/useTitle';
import { http } from '../../connection/http';
import { counted } from '../../game/words';
import { useEnterRoom } from '../../home/useEnterRoom';
import { ReportButton } from '../../operator/ReportButton';
import { UserLink } from '../../people/UserLink';
import { useReply } from '../../planner/useReply';
import type { SharedMap } from '../../protocol';
import { freshSeed } from '../../setup/choices';
import { SetupBoard } from '../../setup/SetupBoard';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Dialog';
import { Problem } from '../../ui/fields';
import { Panel } from '../../ui/Panel';
import { Balance } from '../Balance';
import { forgetDrafts } from '../editor/keptDrafts';
import { describeMap, usualSeats } from '../facts';
import { saveMapFile } from '../saveFile';
import styles from './gallery.module.css';
import { Votes } from './Votes';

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
