import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { RoomOptions } from '@/api/protocol';
import { ModeGallery } from '@/game/modePictures/ModeGallery';
import { HouseRuleList } from '@/game/options/HouseRuleList';
import { MainOptions } from '@/game/options/MainOptions';
import { useNewRoomDraft } from '@/game/options/useNewRoomDraft';
import { USUAL_OPTIONS } from '@/game/options/usual';
import { optionsOf, type Preset } from '@/game/presets/preset';
import { readPresetLink, type LinkFault } from '@/game/presets/presetLink';
import { Presets } from '@/game/presets/Presets';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Notice } from '@/ui/Note';
import { Loading } from '@/ui/Placeholders';
import { Problem } from '@/ui/Problem';
import { BotsForm, RoomForm, type CreationListener } from './NewRoomForms';
import styles from './NewRoom.module.css';

interface NewRoomDialogProps extends CreationListener {
  /** Whether the match begins at once, with bots in the other seats. */
  againstBots?: boolean;
  /** The fragment of a preset's link, to start from. */
  link?: string;
  onClose: () => void;
}

const faultText = (fault: LinkFault) =>
  fault === 'damaged'
    ? t`This preset’s link is damaged, perhaps cut short. Ask for it again.`
    : t`This link holds options that this site does not know. It may be from a newer version, or from another site.`;

type NewRoomProps = Pick<NewRoomDialogProps, 'againstBots' | 'onCreated'> & { preset?: Preset };

function NewRoom({ againstBots, preset, onCreated }: NewRoomProps) {
  const [options, setOptions] = useState<RoomOptions>(preset ? optionsOf(preset) : USUAL_OPTIONS);
  const { roomDraft, lacksMap } = useNewRoomDraft(options);
  if (lacksMap)
    return (
      <>
        <Problem>{t`These options need a map that this site does not have.`}</Problem>
        <Button onClick={() => setOptions(USUAL_OPTIONS)}>{t`Start from the usual options`}</Button>
      </>
    );
  if (!roomDraft) return <Loading />;
  return (
    <div className={styles.columns}>
      <ModeGallery roomDraft={roomDraft} compact onChange={setOptions} />
      <div className={styles.side}>
        <div className={styles.heading}>
          <h3>{t`Options`}</h3>
          <Presets
            options={options}
            seated={roomDraft.seated}
            name={preset?.name}
            onApply={setOptions}
          />
        </div>
        <MainOptions roomDraft={roomDraft} onChange={setOptions} />
        <HouseRuleList options={options} />
        {againstBots ? (
          <BotsForm options={options} />
        ) : (
          <RoomForm options={options} onCreated={onCreated} />
        )}
      </div>
    </div>
  );
}

export function NewRoomDialog({ againstBots, link, onCreated, onClose }: NewRoomDialogProps) {
  const read = link === undefined ? undefined : readPresetLink(link);
  if (typeof read === 'string')
    return (
      <Dialog title={t`This preset cannot be used`} onClose={onClose}>
        <Problem>{faultText(read)}</Problem>
      </Dialog>
    );
  return (
    <Dialog title={againstBots ? t`Play against bots` : t`Create a room`} full onClose={onClose}>
      {read && (
        <Notice>{t`The link has brought the preset “${{ name: read.name }}”. Save it under “Presets” to keep it.`}</Notice>
      )}
      <NewRoom key={link} againstBots={againstBots} preset={read} onCreated={onCreated} />
    </Dialog>
  );
}
