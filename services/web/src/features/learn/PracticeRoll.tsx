import { useState } from 'react';
import type { Dice } from '@/api/protocol';
import { DiePicture } from '@/game/art/pictures';
import { LitHexes } from '@/game/board/Pieces';
import { describeBundle, total } from '@/game/cards/bundle';
import { SupplyChips } from '@/game/cards/SupplyChips';
import { Button } from '@/ui/Button';
import { Scene } from './Lesson';
import { yieldOf } from './practice';
import styles from './PracticeRoll.module.css';
import { ISLE, piecesOf } from './exampleBoards';

const PIECES = piecesOf('red', { camp: ['0,0,N'], stronghold: ['0,0,S'] });

const rollDie = () => 1 + Math.floor(Math.random() * 6);

export function PracticeRoll() {
  const [dice, setDice] = useState<Dice>([3, 5]);
  const sum = dice[0] + dice[1];
  const gained = yieldOf(ISLE, PIECES, sum);
  let outcome = `you get ${describeBundle(gained)}.`;
  if (total(gained) === 0)
    outcome = sum === 7 ? 'no yield, and the Warden moves.' : 'nothing for you.';
  return (
    <Scene
      board={ISLE}
      pieces={PIECES}
      label="Your Camp touches Wood 6, Clay 9 and Grain 4. Your Stronghold touches Grain 4, Wool 8 and Stone 5."
      caption={
        <div className={styles.roll}>
          <span className={styles.dice}>
            <DiePicture face={dice[0]} size={34} />
            <DiePicture face={dice[1]} size={34} />
          </span>
          <p role="status">
            <b>{sum}:</b> {outcome}{' '}
            <span aria-hidden>
              <SupplyChips bundle={gained} spread />
            </span>
          </p>
          <Button tone="gold" onClick={() => setDice([rollDie(), rollDie()])}>
            Try a roll
          </Button>
        </div>
      }
    >
      <LitHexes hexes={ISLE.hexes.filter(({ number }) => number === sum)} />
    </Scene>
  );
}
