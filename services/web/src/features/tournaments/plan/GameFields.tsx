import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { RoomMode, RoomOptions } from '@/api/protocol';
import { factsOfFile, type CheckedMap } from '@/game/maps/facts';
import { MapPicker } from '@/game/maps/MapPicker';
import { ModeGallery } from '@/game/modePictures/ModeGallery';
import { modeSentence } from '@/game/modes/modeSentences';
import { roomModeName } from '@/game/modes/roomModes';
import { withMap } from '@/game/options/changes';
import { fixedInDuel } from '@/game/options/duel';
import { MainOptions } from '@/game/options/MainOptions';
import { modesOf, type RoomDraft } from '@/game/options/terms';
import { Presets } from '@/game/presets/Presets';
import { PickerField } from '@/game/sharing/PickerField';
import { Dialog } from '@/ui/Dialog';
import { Note } from '@/ui/Note';
import type { PlanFields } from './fields';
import styles from './Plan.module.css';

/** Each entrant plays for themselves, at a table of up to six. */
const NO_TOURNAMENT: RoomMode[] = ['teams', 'eight_seats'];

interface GameFieldsProps extends PlanFields {
  roomDraft: RoomDraft;
  onMapFile: (file: CheckedMap) => void;
}

export function GameFields({ roomDraft, limits, change, onMapFile }: GameFieldsProps) {
  const [isChoosing, setChoosing] = useState(false);
  const [mode] = modesOf(roomDraft);
  const replace = (options: RoomOptions) => change({ options });
  const modules = roomDraft.modules.filter(({ module }) => module !== 'teams');
  return (
    <>
      <PickerField
        icon="dice"
        chosen={roomModeName(mode)}
        hint={modeSentence(mode)}
        aria-label={t`Mode: ${{ mode: roomModeName(mode) }}`}
        onClick={() => setChoosing(true)}
      />
      {isChoosing && (
        <Dialog title={t`Choose a mode`} full onClose={() => setChoosing(false)}>
          <ModeGallery
            roomDraft={roomDraft}
            without={NO_TOURNAMENT}
            onChange={(options) => {
              setChoosing(false);
              replace(options);
            }}
          />
        </Dialog>
      )}
      <MapPicker
        value={roomDraft.map}
        withoutScenarios
        onChange={(map) => replace(withMap(roomDraft, map))}
        onFile={(file) => {
          onMapFile(file);
          replace(withMap(roomDraft, factsOfFile(file)));
        }}
        {...fixedInDuel(roomDraft.options)}
      />
      <MainOptions
        roomDraft={{ ...roomDraft, modules }}
        seatsMax={limits.seats.most}
        onChange={replace}
      />
      <div className={styles.summary}>
        <Note>{t`A preset that you have saved in a room brings all its options, a deck too.`}</Note>
        <Presets options={roomDraft.options} seated={roomDraft.seated} onApply={replace} />
      </div>
    </>
  );
}
