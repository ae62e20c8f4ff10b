import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import { useLimits } from '@/api/requests/rules';
import { useBuiltInMaps, useSeatChoices } from '@/game/maps/builtIn';
import { ModeChoice } from '@/game/modes/ModeChoice';
import { choicesOf, keysOf, SPEED_NAMES } from '@/game/words/words';
import { Switch } from '@/ui/fields';
import { asNumber, eitherOf } from '@/ui/language/formats';
import { Note } from '@/ui/Note';
import { AnyOfField } from './AnyOfField';
import { DuelTerms } from './DuelTerms';
import { refusedIn, withMaps, withMode, withSeats } from './fitting';
import { MapFields } from './MapFields';
import type { Wishes } from './wish';
import styles from './WishDialog.module.css';

interface WishFieldsProps {
  wishes: Wishes;
  onChange: (wishes: Wishes) => void;
}

function TableFields({ wishes, onChange }: WishFieldsProps) {
  const [builtIn, limits, seatChoices] = [useBuiltInMaps(), useLimits(), useSeatChoices()];
  const {
    maps: refusedMaps,
    seatsAbove: most,
    refusesSeats,
  } = refusedIn(wishes, builtIn, limits?.modules);
  const turns = limits?.turn_ms.filter((_, place) => {
    const speed = keysOf(SPEED_NAMES)[place];
    return wishes.speed.length === 0 || wishes.speed.some((each) => each === speed);
  });
  return (
    <>
      <Note
        className={styles.advice}
      >{t`Choose all that you would play. The more you accept, the sooner you start.`}</Note>
      <div className={styles.seats}>
        <AnyOfField
          label={t`Seats`}
          hint={Number.isFinite(most) ? t`Siege has up to ${most} seats.` : undefined}
          choices={seatChoices.map((choice) => ({
            ...choice,
            disabled: refusesSeats(choice.value),
          }))}
          value={wishes.seats}
          onChange={(seats) => onChange(withSeats(wishes, seats, builtIn))}
        />
      </div>
      <AnyOfField
        label={t`Clock`}
        hint={
          turns &&
          t`${{ counts: eitherOf(turns.map((ms) => asNumber(ms / 1000))) }} seconds a turn.`
        }
        choices={choicesOf(SPEED_NAMES)}
        value={wishes.speed}
        onChange={(speed) => onChange({ ...wishes, speed })}
      />
      <MapFields
        value={wishes.map}
        refused={refusedMaps}
        teams={wishes.teams}
        onChange={(maps) => onChange(withMaps(wishes, maps, builtIn))}
      />
    </>
  );
}

export function WishFields({ wishes, onChange }: WishFieldsProps) {
  const [builtIn, limits] = [useBuiltInMaps(), useLimits()];
  return (
    <>
      <ModeChoice
        value={wishes.mode}
        onChange={(mode) => onChange(withMode(wishes, mode, builtIn, limits?.modules))}
      />
      {wishes.mode === 'duel' ? <DuelTerms /> : <TableFields wishes={wishes} onChange={onChange} />}
    </>
  );
}

interface RatedSwitchProps {
  value: boolean;
  /** Not with friends, nor in teams. */
  isRatable: boolean;
  onChange: (rated: boolean) => void;
}

export function RatedSwitch({ value, isRatable, onChange }: RatedSwitchProps) {
  const signedIn = useAccount() !== null;
  let hint = t`Against accounts near your rating, with no bots. Once all have accepted, leaving counts as last.`;
  if (!signedIn) hint = t`Sign in to play for a rating.`;
  if (!isRatable) hint = t`Matches with friends or in teams are not rated.`;
  return (
    <Switch
      label={t`Rated`}
      hint={hint}
      value={value && isRatable}
      disabled={!signedIn || !isRatable}
      onChange={onChange}
    />
  );
}
