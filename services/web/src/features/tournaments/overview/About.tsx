import { t } from '@lingui/core/macro';
import type { TournamentView } from '@/api/protocol';
import { mapTitle } from '@/game/maps/facts';
import { HouseRuleList } from '@/game/options/HouseRuleList';
import { UserLink } from '@/game/people/UserLink';
import { pointCount } from '@/game/words/counts';
import { asDate } from '@/ui/dates';
import { asFacts } from '@/ui/language/formats';
import styles from './overview.module.css';
import { termsOf } from './terms';

const WITH_ZONE = {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
} as const;

export function About({ view }: { view: TournamentView }) {
  const { settings, organiser, map_title, points_to_win } = view;
  const { description, options, starts_at } = settings;
  const terms = [
    asDate(starts_at, WITH_ZONE),
    asFacts([mapTitle({ name: options.map, title: map_title }), pointCount(points_to_win)]),
    ...termsOf(settings),
  ];
  return (
    <>
      {description && (
        <p dir="auto" className={styles.description}>
          {description}
        </p>
      )}
      <ul className={styles.terms}>
        {terms.map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
      <HouseRuleList
        options={settings.real_boards ? { ...options, speed: null, clock: undefined } : options}
      />
      {organiser && (
        <p className={styles.organiser}>
          {t`Organised by`} <UserLink user={organiser} />
        </p>
      )}
    </>
  );
}
