import { t } from '@lingui/core/macro';
import { IconPin, SeatRing } from '@/game/lessons/pictures/SeatRing';
import styles from './TableOfSix.module.css';

interface TableProps {
  name: string;
  caption: string;
  acting: number[];
  mark: 'flag' | 'hammer';
}

function Table({ name, caption, acting, mark }: TableProps) {
  const pinOf = (seat: number) =>
    seat === 0 ? <IconPin name="dice" /> : acting.includes(seat) && <IconPin name={mark} />;
  return (
    <figure>
      <SeatRing seats={6} pinOf={pinOf} />
      <figcaption>
        <b>{name}</b> {caption}
      </figcaption>
    </figure>
  );
}

export function TableOfSix() {
  return (
    <div className={styles.tables}>
      <Table
        name={t`Special build`}
        caption={t`After Red’s turn, all with a flag up may build.`}
        acting={[2, 5]}
        mark="flag"
      />
      <Table
        name={t`Paired turns`}
        caption={t`After Red’s turn, White acts without a roll.`}
        acting={[3]}
        mark="hammer"
      />
    </div>
  );
}
