import { useState } from 'react';
import { api } from '../../account/api';
import { useAccount } from '../../account/session';
import { useAction } from '../../account/useAction';
import { mapPath, navigate, NEW_MAP_PATH, signInPath } from '../../app/navigation';
import { Page } from '../../app/Page';
import { useTitle } from '../../app/useTitle';
import { counted } from '../../game/words';
import type { MapFile, SharedMap } from '../../protocol';
import { Button } from '../../ui/Button';
import { Hint, Problem } from '../../ui/fields';
import { saveMapFile } from '../saveFile';
import { Canvas } from './Canvas';
import { DraftPreview } from './DraftPreview';
import styles from './Editor.module.css';
import { HEXES_MAX, lostPools } from './edits';
import { hexagon } from './field';
import { OPEN_LAND, Palette } from './Palette';
import { StartDialog } from './StartDialog';
import { Terms } from './Terms';
import { useMapDraft } from './useMapDraft';

const FIRST_SHAPE: MapFile = { hexes: hexagon(2) };
const POOLS_LOST = 'That change dropped the file’s own list of what to deal. Undo brings it back.';

/** Without `map`, for a new one. */
export function Editor({ map }: { map?: SharedMap }) {
  const account = useAccount();
  const draft = useMapDraft(map?.id, map?.file ?? FIRST_SHAPE);
  const { file, previous, unsaved, edit } = draft;
  const [brush, setBrush] = useState(OPEN_LAND);
  const [starting, setStarting] = useState(false);
  const { run, pending, problem, problemAt } = useAction('name');
  // A refusal is about the map that was sent, and goes when that changes.
  const [sent, setSent] = useState<MapFile>();
  const title = map ? 'Edit your map' : 'Draw a map';
  useTitle(title);

  const save = async () => {
    setSent(file);
    const saved = await (map
      ? api<SharedMap>('PUT', `/maps/${map.id}`, file)
      : api<SharedMap>('POST', '/maps', file));
    draft.forget();
    navigate(mapPath(saved.id));
  };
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
          {previous && lostPools(previous, file) && <Problem>{POOLS_LOST}</Problem>}
        </div>
        <DraftPreview draft={draft} className={styles.preview} />
        <div className={styles.actions}>
          {map && unsaved && (
            <Button tone="quiet" onClick={() => edit(() => map.file)}>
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
            <Button tone="gold" icon="check" disabled={pending} onClick={() => run(save)}>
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
          onChoose={(chosen) => edit(({ name }) => ({ ...chosen, name: name ?? chosen.name }))}
          onClose={() => setStarting(false)}
        />
      )}
    </Page>
  );
}
