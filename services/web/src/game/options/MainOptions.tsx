import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Module, RoomOptions } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { useSeatChoices } from '@/game/maps/builtIn';
import { moduleName } from '@/game/modules/modules';
import { asDuration } from '@/game/words/time';
import { keysOf, SPEED_NAMES } from '@/game/words/words';
import { Segmented, Switch } from '@/ui/fields';
import { withModule, withSeatCount } from './changes';
import { moduleClosed, seatsClosed } from './closed';
import { fixedInDuel } from './duel';
import type { RoomDraft } from './terms';
import { hasModule } from './usual';

const SWITCHES: [Module, MessageDescriptor][] = [
  ['siege', msg`A longer game, with Guards, Boons and the Horde.`],
  ['teams', msg`Two teams, whose points count together.`],
  ['busiest_harbors', msg`An award for building the most on harbors.`],
  ['hidden_bank', msg`Nobody sees how much the bank has left.`],
];

const ONE_SEAT = { value: 1, label: '1' };

interface MainOptionsProps {
  roomDraft: RoomDraft;
  /** Whether a match of one seat is offered too. */
  alone?: boolean;
  seatsMax?: number;
  disabled?: boolean;
  onChange: (options: RoomOptions) => void;
}

function SeatCount({
  roomDraft,
  alone,
  seatsMax = Infinity,
  disabled,
  onChange,
}: MainOptionsProps) {
  const usual = useSeatChoices().filter(({ value }) => value <= seatsMax);
  const choices = alone ? [ONE_SEAT, ...usual] : usual;
  const reasons = choices.map(({ value }) => seatsClosed(roomDraft, value));
  return (
    <Segmented
      label={t`Seats`}
      hint={[...new Set(reasons.filter(Boolean))].join(' ') || undefined}
      choices={choices.map((choice, index) => ({
        ...choice,
        disabled: choice.value < roomDraft.seated || reasons[index] !== undefined,
      }))}
      disabled={disabled}
      value={roomDraft.options.seats}
      onChange={(seats) => onChange(withSeatCount(roomDraft, seats))}
      {...fixedInDuel(roomDraft.options)}
    />
  );
}

function TimeBank({ roomDraft: { options }, disabled, onChange }: MainOptionsProps) {
  const { clock, speed } = options;
  const usual = useLimits()?.time_banks?.[keysOf(SPEED_NAMES).indexOf(speed ?? 'normal')];
  if (!usual) return null;
  const start = asDuration((clock?.reserve_seconds ?? usual.start_seconds) * 1000);
  const gain = asDuration((clock?.turn_seconds ?? usual.gain_seconds) * 1000);
  return (
    <Switch
      label={t`Time bank`}
      hint={t`Each seat has ${start}, and gains ${gain} a turn.`}
      disabled={disabled}
      value={options.time_bank ?? false}
      onChange={(on) => onChange({ ...options, time_bank: on })}
      {...fixedInDuel(options)}
    />
  );
}

/** The seats, and a switch for each thing that can be added to a mode. */
export function MainOptions(props: MainOptionsProps) {
  const { roomDraft, disabled, onChange } = props;
  const isInDuel = hasModule(roomDraft.options, 'duel');
  return (
    <>
      <SeatCount {...props} />
      {SWITCHES.map(([module, hint]) => {
        if (!roomDraft.modules.some((known) => known.module === module)) return null;
        const closed = moduleClosed(roomDraft, module);
        return (
          <Switch
            key={module}
            label={moduleName(module)}
            hint={closed ?? t(hint)}
            disabled={disabled || closed !== undefined}
            value={hasModule(roomDraft.options, module) || (isInDuel && module === 'hidden_bank')}
            onChange={(on) => onChange(withModule(roomDraft, module, on))}
          />
        );
      })}
      <TimeBank {...props} />
    </>
  );
}
