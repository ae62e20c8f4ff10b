import { t } from '@lingui/core/macro';
import { useRef, useState } from 'react';
import { request } from '@/api/account/request';
import { useAccount } from '@/api/account/session';
import { isRefusal, ownRefusal } from '@/api/http/refused';
import type { MapFile, SharedMap } from '@/api/protocol';
import { queryClient } from '@/api/requests/queryClient';
import { useLimits } from '@/api/requests/rules';
import { saveMapFile } from '@/game/maps/saveFile';
import { useAction } from '@/game/requests/useAction';
import { mapPath, NEW_MAP_PATH, signInPath } from '@/game/routes/routes';
import { copyName } from '@/game/sharing/copyName';
import { hexCount } from '@/game/words/counts';
import { Button } from '@/ui/Button';
import { Hint, Problem } from '@/ui/fields';
import { navigate } from '@/ui/history';
import { asFacts, listOf } from '@/ui/language/formats';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageTitle';
import { Canvas, type CanvasHandle } from './Canvas';
import { DraftPreview } from './DraftPreview';
import styles from './Editor.module.css';
import { droppedParts } from './edits';
import type { Fault } from './faults';
import { withItsFormat } from './format';
import { MapConflict } from './MapConflict';
import { Palette } from './Palette';
import { StartDialog } from './StartDialog';
import { Terms } from './Terms';
import { useDraftDeal } from './useDraftDeal';
import { useMapDraft } from './useMapDraft';
import { useToolbox } from './useToolbox';

const droppedText = (parts: string[]) =>
  t`The map no longer fits the file’s ${{ parts: listOf(parts) }}, so that has been dropped. Undo brings it back.`;

/** Without `opened`, for a new map. */
export function Editor({ opened }: { opened?: SharedMap }) {
  const account = useAccount();
  const limits = useLimits();
  // The newest version known.
  const [map, setMap] = useState(opened);
  const draft = useMapDraft(account?.user.id ?? null, map);
  const { file, unsaved, isStale } = draft;
  const [choosing, setChoosing] = useState(isStale);
  const toolbox = useToolbox(file);
  const deal = useDraftDeal(file);
  const canvas = useRef<CanvasHandle>(null);
  const [starting, setStarting] = useState(false);
  const { run, pending, problem, problemAt } = useAction('name');
  // A refusal is about the map that was sent, and goes when that changes.
  const [sent, setSent] = useState<MapFile>();
  const title = map ? t`Edit your map` : t`Draw a map`;

  const finish = (saved: SharedMap) => {
    draft.forget();
    queryClient.removeQueries({ queryKey: ['/maps/{id}'], type: 'inactive' });
    navigate(mapPath(saved.id));
  };
  const share = async (shared: MapFile) => finish(await request('post', '/maps', { body: shared }));
  const replace = async (id: number, based_on: number | undefined) => {
    try {
      finish(
        await request('put', '/maps/{id}', {
          params: { path: { id }, query: { based_on } },
          body: file,
        }),
      );
    } catch (error) {
      if (isRefusal(error, 'not_found'))
        throw ownRefusal(
          'map_deleted',
          t`This map has been deleted. Download your draft, and start a new map from the file.`,
        );
      if (!isRefusal(error, 'map_changed')) throw error;
      setMap(await request('get', '/maps/{id}', { params: { path: { id } } }));
      setChoosing(true);
    }
  };
  const submit = (act: () => Promise<void>) => {
    setSent(file);
    run(act);
  };
  const save = () => {
    if (isStale) setChoosing(true);
    else submit(() => (map ? replace(map.id, draft.basedOn) : share(file)));
  };
  const show = (fault: Fault) => {
    toolbox.openFor(fault);
    canvas.current?.show(fault);
  };
  const dropped = droppedParts(draft.start, file);
  const size = file.hexes.length;

  return (
    <Page fillsWindow>
      <div className={styles.editor}>
        <PageTitle
          title={title}
          lead={asFacts([
            size === limits?.map_hexes ? t`${size} hexes, which is the most` : hexCount(size),
            unsaved && t`Draft kept in this browser`,
          ])}
          className={styles.title}
        />
        <div className={styles.tools}>
          <Palette draft={draft} toolbox={toolbox} className={styles.palette} />
          <section aria-label={t`Map settings`} className={styles.terms}>
            <Terms
              draft={draft}
              isExpanded={toolbox.isExpanded}
              nameProblem={sent === file ? problemAt('name') : undefined}
            />
          </section>
        </div>
        <div className={styles.drawing}>
          <Canvas
            ref={canvas}
            draft={draft}
            tool={toolbox.tool}
            fault={deal.fault}
            className={styles.canvas}
          />
          <Hint>
            <span
              className={styles.byTouch}
            >{t`Tap to paint. Drag to pan, and pinch to zoom.`}</span>
            <span className={styles.byMouse}>
              {t`Click or drag to paint. By keyboard: arrows move, Enter paints, Shift and arrows paint a line.`}
            </span>
          </Hint>
          {dropped.length > 0 && <Problem>{droppedText(dropped)}</Problem>}
          {isStale && (
            <Problem>{t`This map has been saved from elsewhere since your draft began.`}</Problem>
          )}
        </div>
        <DraftPreview draft={draft} deal={deal} className={styles.preview} onShow={show} />
        <div className={styles.actions}>
          {map && unsaved && (
            <Button tone="quiet" onClick={draft.revert}>
              {t`Discard changes`}
            </Button>
          )}
          <Button icon="map" onClick={() => setStarting(true)}>
            {t`Start from…`}
          </Button>
          <Button icon="download" onClick={() => saveMapFile(withItsFormat(file))}>
            {t`Download`}
          </Button>
          {account ? (
            <Button tone="gold" icon="check" disabled={pending} onClick={save}>
              {map ? t`Save changes` : t`Share the map`}
            </Button>
          ) : (
            <Button tone="gold" onClick={() => navigate(signInPath(NEW_MAP_PATH))}>
              {t`Sign in to share`}
            </Button>
          )}
          <Problem>{sent === file ? problem : undefined}</Problem>
        </div>
      </div>
      {starting && (
        <StartDialog
          onChoose={(chosen) => draft.startFrom({ ...chosen, name: chosen.name ?? file.name })}
          onClose={() => setStarting(false)}
        />
      )}
      {choosing && map && (
        <MapConflict
          saved={map}
          draft={file}
          pending={pending}
          problem={sent === file ? (problem ?? problemAt('name')) : undefined}
          onCopy={() =>
            submit(() =>
              share({ ...file, name: copyName(file.name ?? '', limits?.map_name_chars) }),
            )
          }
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
