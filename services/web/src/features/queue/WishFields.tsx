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
  const { maps: refusedMaps, seatsAbove: most } = refusedIn(wishes.mode, builtIn, limits?.modules);
  const turns = limits?.turn_ms.filter((_, place) => {
    const speed = keysOf(SPEED_NAMES)[place];
    return wishes.speed.length === 0 || wishes.speed.some((each) => each === speed);
  });
  return (
    <>
      <Note>{t`Choose all that you would play. The more you accept, the sooner you start.`}</Note>
      <div className={styles.seats}>
        <AnyOfField
          label={t`Seats`}
          hint={Number.isFinite(most) ? t`Siege has up to ${most} seats.` : undefined}
          choices={seatChoices.map((choice) => ({ ...choice, disabled: choice.value > most }))}
          value={wishes.seats}
          onChange={(seats) => onChange(withSeats(wishes, seats, builtIn))}
        />
      </div>
      <AnyOfField
        label={t`Speed`}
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
        onChange={(maps) => onChange(withMaps(wishes, maps, builtIn))}
      />
    </>
  );
}

export function WishFields({ wishes, onChange }: WishFieldsProps) {
  const [builtIn, limits, signedIn] = [useBuiltInMaps(), useLimits(), useAccount() !== null];
  return (
    <>
      <ModeChoice
        value={wishes.mode}
        onChange={(mode) => onChange(withMode(wishes, mode, builtIn, limits?.modules))}
      />
      {wishes.mode === 'duel' ? <DuelTerms /> : <TableFields wishes={wishes} onChange={onChange} />}
      <Switch
        label={t`Rated`}
        hint={
          signedIn
            ? t`Against accounts near your rating, with no bots. Once all have accepted, leaving counts as last.`
            : t`Sign in to play for a rating.`
        }
        value={wishes.rated}
        disabled={!signedIn}
        onChange={(rated) => onChange({ ...wishes, rated })}
      />
    </>
  );
}
