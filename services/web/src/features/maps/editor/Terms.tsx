import { t } from '@lingui/core/macro';
import type { MapFile } from '@/api/protocol';
import { useLimits, useRuleset } from '@/api/requests/rules';
import { useSeatChoices } from '@/game/maps/builtIn';
import { SEA_MAP } from '@/game/maps/facts';
import { Segmented, Stepper, TextField } from '@/ui/fields';
import styles from './Editor.module.css';
import { AUTO_SEATS_MAX } from './format';
import { isSeaMap } from './ground';
import { IslandTerms } from './IslandTerms';
import type { MapDraft } from './useMapDraft';

interface TermsProps {
  draft: MapDraft;
  /** Whether the further tools are out. */
  isExpanded: boolean;
  nameProblem?: string;
}

/** What a map says besides its hexes. */
export function Terms({ draft, isExpanded, nameProblem }: TermsProps) {
  const { file, edit } = draft;
  const [limits, seatChoices] = [useLimits(), useSeatChoices()];
  const usual = useRuleset(isSeaMap(file) ? SEA_MAP : 'classic');
  const points = file.points_to_win ?? usual?.points_to_win;
  const set = (change: Partial<MapFile>, gesture?: string) =>
    edit((before) => ({ ...before, ...change }), gesture);
  return (
    <>
      <TextField
        label={t`Name`}
        maxLength={limits?.map_name_chars}
        value={file.name ?? ''}
        problem={nameProblem}
        onChange={(name) => set({ name: name || undefined }, 'name')}
      />
      {points !== undefined && (
        <Stepper
          label={t`Points to win`}
          min={limits?.points_to_win.least}
          max={limits?.points_to_win.most}
          value={points}
          onChange={(chosen) => set({ points_to_win: chosen }, 'points')}
        />
      )}
      {isExpanded && (
        <div className={styles.seats}>
          {' '}
          <Segmented<number | undefined>
            label={t`Most seats`}
            choices={[
              {
                value: undefined,
                label: t`Auto`,
                hint: t`As many as fit, up to ${{ most: AUTO_SEATS_MAX }}.`,
              },
              ...seatChoices,
            ]}
            value={file.seats}
            onChange={(seats) => set({ seats })}
          />
        </div>
      )}
      {isExpanded && limits?.island_points && (
        <IslandTerms file={file} points={limits.island_points} onChange={set} />
      )}
    </>
  );
}
