import { t } from '@lingui/core/macro';
import type { TimeBank } from '@/api/protocol';
import { asClock, asDuration } from '@/game/words/time';
import { keysOf, SPEED_NAMES } from '@/game/words/words';
import { Icon } from '@/ui/Picture';
import { BankPiles, Display, TimeBar } from '../pictures/Display';
import { IconPin, SeatRing } from '../pictures/SeatRing';
import type { Lesson, Terms } from './step';

export const HIDDEN_PILES = <BankPiles hidden piles={[1, 0, 1, 1, 1]} />;

export const hiddenBank: Lesson = () => [
  {
    title: t`The bank is not counted for you`,
    text: [
      t`Until the end you see only which supplies have run out. Yields, trades and discards are still in the open, so a good memory pays.`,
    ],
    picture: HIDDEN_PILES,
  },
  {
    title: t`You see enough to choose`,
    text: [
      t`When you take several supplies from the bank, you see each pile up to that number. Here you take two, and one Stone is left.`,
    ],
    picture: <BankPiles piles={[2, 0, 2, 2, 1]} />,
  },
];

function bankOf({ limits, options }: Terms): TimeBank | undefined {
  const { clock, speed } = options ?? {};
  if (clock) return { start_seconds: clock.reserve_seconds, gain_seconds: clock.turn_seconds };
  return limits.time_banks[keysOf(SPEED_NAMES).indexOf(speed ?? 'normal')];
}

export const timeBank: Lesson = (terms) => {
  const bank = bankOf(terms);
  if (!bank) return [];
  const start = asDuration(bank.start_seconds * 1000);
  const gain = asDuration(bank.gain_seconds * 1000);
  const added = <TimeBar tone="added">{`+${gain}`}</TimeBar>;
  return [
    {
      title: t`One stock of time`,
      text: [
        t`You start with ${start}, and gain ${gain} as each of your turns begins. What you save in one turn is there for another.`,
      ],
      picture: (
        <Display>
          <TimeBar tone="stock">{asClock(bank.start_seconds * 1000)}</TimeBar>
          {added}
        </Display>
      ),
    },
    {
      title: t`It runs only for your moves`,
      text: [
        t`While rivals discard, their time runs and yours stands still. Outside your own turn, the first few seconds are free.`,
      ],
      picture: (
        <Display>
          <SeatRing seats={4} pinOf={(seat) => seat % 2 === 1 && <IconPin name="hourglass" />} />
        </Display>
      ),
    },
    {
      title: t`When it is spent`,
      text: [
        t`A move is made for you, as it is if you make none for a long while. Your next turn brings new time.`,
      ],
      picture: (
        <Display>
          <TimeBar tone="spent">{asClock(0)}</TimeBar>
          <Icon name="arrowRight" size="1.2em" />
          {added}
        </Display>
      ),
    },
  ];
};
