import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { RoomMode, RoomOptions } from '@/api/protocol';
import { ModeGallery } from '@/game/gallery/ModeGallery';
import { factsOfFile, type CheckedMap } from '@/game/maps/facts';
import { MapPicker } from '@/game/maps/MapPicker';
import { modeSentence } from '@/game/modes/modeSentences';
import { roomModeName } from '@/game/modes/roomModes';
import { withMap } from '@/game/options/changes';
import { fixedInDuel } from '@/game/options/duel';
import { MainOptions } from '@/game/options/MainOptions';
import { modesOf, type Table } from '@/game/options/table';
import { Presets } from '@/game/presets/Presets';
import { PickerField } from '@/game/sharing/PickerField';
import { Dialog } from '@/ui/Dialog';
import { Note } from '@/ui/Note';
import type { PlanFields } from './fields';
import styles from './Plan.module.css';

/** Each entrant plays for themselves, at a table of up to six. */
const NO_TOURNAMENT: RoomMode[] = ['teams', 'eight_seats'];

interface GameFieldsProps extends PlanFields {
  table: Table;
  onMapFile: (file: CheckedMap) => void;
}

export function GameFields({ table, limits, change, onMapFile }: GameFieldsProps) {
  const [isChoosing, setChoosing] = useState(false);
  const [mode] = modesOf(table);
  const replace = (options: RoomOptions) => change({ options });
  const modules = table.modules.filter(({ module }) => module !== 'teams');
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
            table={table}
            without={NO_TOURNAMENT}
            onChange={(options) => {
              setChoosing(false);
              replace(options);
            }}
          />
        </Dialog>
      )}
      <MapPicker
        value={table.map}
        withoutScenarios
        onChange={(map) => replace(withMap(table, map))}
        onFile={(file) => {
          onMapFile(file);
          replace(withMap(table, factsOfFile(file)));
        }}
        {...fixedInDuel(table.options)}
      />
      <MainOptions table={{ ...table, modules }} seatsMax={limits.seats.most} onChange={replace} />
      <div className={styles.summary}>
        <Note>{t`A preset that you have saved in a room brings all its options, a deck too.`}</Note>
        <Presets options={table.options} seated={table.seated} onApply={replace} />
      </div>
    </>
  );
}
