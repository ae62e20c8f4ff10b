import { t } from '@lingui/core/macro';
import type { Season } from '@/api/protocol';
import { ALL_TIME, seasonName } from '@/game/seasons/seasons';
import { Segmented } from '@/ui/fields';
import { Menu } from '@/ui/Menu';
import styles from './leaderboard.module.css';

interface SeasonChoiceProps {
  /** The present one first. */
  seasons: Season[];
  value: Season;
  onChange: (season: Season) => void;
}

/** The present season and all time are in view. The earlier ones, ever more, are in a menu. */
export function SeasonChoice({ seasons, value, onChange }: SeasonChoiceProps) {
  const shown = seasons.filter((season, index) => index === 0 || season === value);
  const earlier = seasons.slice(1);
  return (
    <div className={styles.seasons}>
      <Segmented
        label={t`Season`}
        choices={[
          ...shown.map((season) => ({ value: season, label: seasonName(season) })),
          { value: ALL_TIME, label: t`All time` },
        ]}
        value={value}
        onChange={onChange}
      />
      {earlier.length > 0 && (
        <Menu
          label={t`Earlier seasons`}
          icon="clock"
          items={earlier.map((season) => ({
            label: seasonName(season),
            icon: season === value ? 'check' : 'podium',
            run: () => onChange(season),
          }))}
        >
          {t`Earlier seasons`}
        </Menu>
      )}
    </div>
  );
}
