import { useState } from 'react';
import { api, ask, Refused, withQuery } from '@/api/account/api';
import { useAccount } from '@/api/account/session';
import type { MapFile, SharedMap } from '@/api/protocol';
import { useAction } from '@/api/requests/useAction';
import { MAP_NAME_LENGTH_MAX } from '@/game/maps/facts';
import { saveMapFile } from '@/game/maps/saveFile';
import { mapPath, NEW_MAP_PATH, signInPath } from '@/game/routes/routes';
import { counted } from '@/game/words/words';
import { Button } from '@/ui/Button';
import { Hint, Problem } from '@/ui/fields';
import { navigate } from '@/ui/history';
import { Page } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';
import { Canvas } from './Canvas';
import { ConflictDialog } from './ConflictDialog';
import { DraftPreview } from './DraftPreview';
import styles from './Editor.module.css';
import { droppedParts, HEXES_MAX } from './edits';
import { OPEN_LAND, Palette } from './Palette';
import { StartDialog } from './StartDialog';
import { Terms } from './Terms';
import { useMapDraft } from './useMapDraft';

const STALE = 'This map has been saved from elsewhere since your draft began.';
const DELETED =
  'This map has been deleted. Download your draft, and start a new map from the file.';
const COPY_MARK = ' (copy)';

const asCopy = (file: MapFile): MapFile => ({
  ...file,
  name:
    [...(file.name ?? '')].slice(0, MAP_NAME_LENGTH_MAX - COPY_MARK.length).join('') + COPY_MARK,
});

const droppedText = (parts: string[]) =>
  `The map no longer fits the file’s ${new Intl.ListFormat('en').format(parts)}, so that has been dropped. Undo brings it back.`;

/** Without `opened`, for a new map. */
export function Editor({ opened }: { opened?: SharedMap }) {
  const account = useAccount();
  // The newest version known.
  const [map, setMap] = useState(opened);
  const draft = useMapDraft(account?.user.id ?? null, map);
  const { file, unsaved, isStale } = draft;
  const [choosing, setChoosing] = useState(isStale);
  const [brush, setBrush] = useState(OPEN_LAND);
  const [starting, setStarting] = useState(false);
  const { run, pending, problem, problemAt } = useAction('name');
  // A refusal is about the map that was sent, and goes when that changes.
  const [sent, setSent] = useState<MapFile>();
  const title = map ? 'Edit your map' : 'Draw a map';
  useTitle(title);

  const finish = (saved: SharedMap) => {
    draft.forget();
    navigate(mapPath(saved.id));
  };
  const share = async (shared: MapFile) => finish(await api<SharedMap>('POST', '/maps', shared));
  const replace = async (id: number, based_on: number | undefined) => {
    const reply = await ask<SharedMap>('PUT', withQuery(`/maps/${id}`, { based_on }), file);
    if (reply.ok) return finish(reply.value);
    const { refusal } = reply;
    if (refusal.code === 'not_found') throw new Refused({ ...refusal, message: DELETED });
    if (refusal.code !== 'map_changed') throw new Refused(refusal);
    setMap(await api<SharedMap>('GET', `/maps/${id}`));
    setChoosing(true);
  };
  const submit = (act: () => Promise<void>) => {
    setSent(file);
    run(act);
  };
  const save = () => {
    if (isStale) setChoosing(true);
    else submit(() => (map ? replace(map.id, draft.basedOn) : share(file)));
  };
  const dropped = droppedParts(draft.start, file);
  const size = file.hexes.length;

  return (
    <Page>
      <div className={styles.editor}>
        <div className={styles.title}>
          <h1>{title}</h1>
          <p>
            {counted(size, 'hex', 'hexes')}
            {size >= HEXES_MAX && ', which is the most'}
            {unsaved && ' · Draft kept in this browser'}
          </p>
        </div>
        <div className={styles.tools}>
          <Palette draft={draft} value={brush} className={styles.palette} onChange={setBrush} />
          <section aria-label="Terms" className={styles.terms}>
            <Terms draft={draft} nameProblem={sent === file ? problemAt('name') : undefined} />
          </section>
        </div>
        <div className={styles.drawing}>
          <Canvas draft={draft} tool={brush.tool} className={styles.canvas} />
          <Hint>
            <span className={styles.byTouch}>Tap to paint. Drag to pan, and pinch to zoom.</span>
            <span className={styles.byMouse}>
              Click or drag to paint. By keyboard: arrows move, Enter paints, Shift and arrows paint
              a line.
            </span>
          </Hint>
          {dropped.length > 0 && <Problem>{droppedText(dropped)}</Problem>}
          {isStale && <Problem>{STALE}</Problem>}
        </div>
        <DraftPreview draft={draft} className={styles.preview} />
        <div className={styles.actions}>
          {map && unsaved && (
            <Button tone="quiet" onClick={draft.revert}>
              Discard changes
            </Button>
          )}
          <Button icon="map" onClick={() => setStarting(true)}>
            Start from…
          </Button>
          <Button icon="download" onClick={() => saveMapFile(file)}>
            Download
          </Button>
          {account ? (
            <Button tone="gold" icon="check" disabled={pending} onClick={save}>
              {map ? 'Save changes' : 'Share the map'}
            </Button>
          ) : (
            <Button tone="gold" onClick={() => navigate(signInPath(NEW_MAP_PATH))}>
              Sign in to share
            </Button>
          )}
          <Problem>{sent === file ? problem : undefined}</Problem>
        </div>
      </div>
      {starting && (
        <StartDialog
          onChoose={(chosen) => draft.startFrom({ ...chosen, name: file.name ?? chosen.name })}
          onClose={() => setStarting(false)}
        />
      )}
      {choosing && map && (
        <ConflictDialog
          saved={map}
          draft={file}
          pending={pending}
          problem={sent === file ? (problem ?? problemAt('name')) : undefined}
          onCopy={() => submit(() => share(asCopy(file)))}
          onOverwrite={() => submit(() => replace(map.id, map.updated_at))}
          onRevert={() => {
            draft.revert();
            setChoosing(false);
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </Page>
  );
}
