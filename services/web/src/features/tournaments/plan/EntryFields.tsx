import { t } from '@lingui/core/macro';
import type { TournamentAccess } from '@/api/protocol';
import { useList } from '@/api/requests/useList';
import { FinishRateOption } from '@/game/options/FinishRateOption';
import { Segmented, Switch, TextArea } from '@/ui/fields';
import { NumberField } from '@/ui/NumberField';
import type { PlanFields } from './fields';
import styles from './Plan.module.css';

const CLUBS_MAX = 100;

function ClubFields({ settings: { club, league, access }, change }: PlanFields) {
  const { items = [] } = useList('/clubs', {}, { pageSize: CLUBS_MAX });
  const clubs = items.filter(({ role }) => role === 'organiser');
  const leagues = clubs.find(({ id }) => id === club)?.leagues ?? [];
  const choices = (all: { id: number; name: string }[]) => [
    { value: null, label: t({ context: 'no club or league', message: 'None' }) },
    ...all.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <div className={styles.named}>
      {clubs.length > 0 && (
        <Segmented<number | null>
          label={t`Club`}
          choices={choices(clubs)}
          value={club}
          onChange={(id) =>
            change({
              club: id,
              league: null,
              access: id === null && access === 'club' ? 'invitation' : access,
            })
          }
        />
      )}
      {leagues.length > 0 && (
        <Segmented<number | null>
          label={t`League`}
          choices={choices(leagues)}
          value={league}
          onChange={(id) => change({ league: id })}
        />
      )}
    </div>
  );
}

export function EntryFields(fields: PlanFields) {
  const { settings, limits, change } = fields;
  const { options, access } = settings;
  return (
    <>
      <TextArea
        label={t`Description`}
        value={settings.description}
        onChange={(description) => change({ description })}
      />
      <ClubFields {...fields} />
      <Segmented<TournamentAccess>
        label={t`Who may enter`}
        choices={[
          { value: 'open', label: t`Anybody`, hint: t`It is listed for all to find.` },
          { value: 'invitation', label: t`By invitation`, hint: t`Only those who have your link.` },
          ...(settings.club === null
            ? []
            : [{ value: 'club' as const, label: t`The club`, hint: t`Only its members.` }]),
        ]}
        value={access}
        onChange={(chosen) => change({ access: chosen })}
      />
      {access !== 'club' && (
        <Switch
          label={t`Guests`}
          hint={t`They need no account, only a name.`}
          value={settings.guests}
          onChange={(guests) => change({ guests })}
        />
      )}
      <Switch
        label={t`Bots’ accounts`}
        value={settings.bots}
        onChange={(bots) => change({ bots })}
      />
      <FinishRateOption
        options={options}
        choose={(chosen) => change({ options: { ...options, ...chosen } })}
      />
      <div className={styles.pair}>
        <NumberField
          label={t`Minutes to check in`}
          hint={t`Just before the start. Whoever has not checked in is not seated.`}
          value={settings.check_in_minutes}
          bounds={limits.check_in_minutes}
          empty={{ text: t`No check-in`, onChoose: () => change({ check_in_minutes: null }) }}
          onChange={(minutes) => change({ check_in_minutes: minutes })}
        />
        <NumberField
          label={t`Most entrants`}
          value={settings.entrants_max}
          bounds={limits.entrants}
          onChange={(most) => change({ entrants_max: most })}
        />
      </div>
    </>
  );
}
