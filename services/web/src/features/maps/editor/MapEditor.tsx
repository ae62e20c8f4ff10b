import { t } from '@lingui/core/macro';
import { useRef, useState } from 'react';
import { useAccount } from '@/api/account/session';
import type { SharedMap } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { saveMapFile } from '@/game/maps/saveFile';
import { refusalText } from '@/game/refusals/refusalText';
import { copyName } from '@/game/sharing/copyName';
import { EditorActions } from '@/game/sharing/EditorActions';
import { usePublishing } from '@/game/sharing/usePublishing';
import { hexCount } from '@/game/words/counts';
import { Button } from '@/ui/Button';
import { Hint } from '@/ui/Hint';
import { asFacts, listOf } from '@/ui/language/formats';
import { Page } from '@/ui/page/Page';
import { PageTitle } from '@/ui/page/PageHeading';
import { Problem } from '@/ui/Problem';
import { Canvas, type CanvasHandle } from './Canvas';
import { DraftPreview } from './DraftPreview';
import styles from './Editor.module.css';
import { droppedParts } from './edits';
import type { Fault } from './faults';
import { withItsFormat } from './format';
import { MapConflict } from './MapConflict';
import { Palette } from './Palette';
import { PlayButton } from './PlayButton';
import { MAP_PUBLISHER, versionOf } from './publisher';
import { StartDialog } from './StartDialog';
import { Terms } from './Terms';
import { useDraftDeal } from './useDraftDeal';
import { useMapDraft } from './useMapDraft';
import { useToolbox } from './useToolbox';

const droppedText = (parts: string[]) =>
  t`The map no longer fits the file’s ${{ parts: listOf(parts) }}, so that has been dropped. Undo brings it back.`;

/** Without `opened`, for a new map. */
export function MapEditor({ opened }: { opened?: SharedMap }) {
  const account = useAccount();
  const limits = useLimits();
  const draft = useMapDraft(account?.user.id ?? null, opened && versionOf(opened));
  const { file, unsaved } = draft;
  const toolbox = useToolbox(file);
  const deal = useDraftDeal(file);
  const canvas = useRef<CanvasHandle>(null);
  const [starting, setStarting] = useState(false);
  const asCopy = () => ({ ...file, name: copyName(file.name ?? '', limits?.map_name_chars) });
  const { save, pending, refusal, conflict } = usePublishing(draft, MAP_PUBLISHER, asCopy);
  const [problem, isAboutName] = [refusalText(refusal), refusal?.field === 'name'];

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
          title={opened ? t`Edit your map` : t`Draw a map`}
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
              nameProblem={isAboutName ? problem : undefined}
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
        </div>
        <DraftPreview draft={draft} deal={deal} className={styles.preview} onShow={show} />
        <div className={styles.actions}>
          <Button icon="map" onClick={() => setStarting(true)}>
            {t`Start from…`}
          </Button>
          <EditorActions
            draft={draft}
            publishLabel={t`Publish the map`}
            pending={pending}
            problem={isAboutName ? undefined : problem}
            onDownload={() => saveMapFile(withItsFormat(file))}
            onSave={save}
          />
          <PlayButton key={JSON.stringify(file)} file={file} deal={deal} />
        </div>
      </div>
      {starting && (
        <StartDialog
          onChoose={(chosen) => draft.startFrom({ ...chosen, name: chosen.name ?? file.name })}
          onClose={() => setStarting(false)}
        />
      )}
      {conflict && <MapConflict {...conflict} />}
    </Page>
  );
}
