import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Dice, Move, Target } from '@/api/protocol';
import { DiePicture } from '@/game/art/pictures';
import { TrackPicture } from '@/game/art/siegePictures';
import { hasSea } from '@/game/board/tiles';
import { kindsIn } from '@/game/cards/bundle';
import { BoonFace } from '@/game/siege/BoonFace';
import { boonName, boonText, trackName } from '@/game/siege/words';
import { trackIn } from '@/game/siegePanels/standing';
import { SeatName } from '@/game/table/SeatName';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { Hint } from '@/ui/Hint';
import { useDraft } from '../state/draft';
import { isOnBoard, targetOf } from '../state/siegeMoves';
import { levelInWords } from '../state/siegeTerms';
import { RivalFacts } from './ChoiceButtons';
import { OptionRow } from './OptionRow';
import styles from './panels.module.css';
import { SupplyPicker } from './SupplyPicker';

interface TargetPickerProps {
  moves: Move[];
  /** The button under a supply or dice that have been picked. */
  confirm: string;
  /** The button for a move that has no target, if it is not `confirm`. */
  untargeted?: string;
  onPick: (move: Move) => void;
}

function Confirm({ target, moves, confirm, onPick }: TargetPickerProps & { target: unknown }) {
  const move = moves.find((each) => JSON.stringify(targetOf(each)) === JSON.stringify(target));
  return (
    <Button tone="primary" data-confirm disabled={!move} onClick={() => move && onPick(move)}>
      {confirm}
    </Button>
  );
}

function SupplyTarget(props: TargetPickerProps) {
  const { get, change } = useDraft();
  const [supply] = kindsIn(get);
  const kinds = props.moves
    .map(targetOf)
    .flatMap((target) => (target && 'supply' in target ? [target.supply] : []));
  return (
    <>
      <SupplyPicker
        label={t`You name`}
        kinds={kinds}
        picked={get}
        mayAdd={() => !supply}
        onChange={(picked) => change({ get: picked })}
      />
      <Confirm {...props} target={{ supply }} />
    </>
  );
}

const FACES = [1, 2, 3, 4, 5, 6];

function DiceTarget(props: TargetPickerProps) {
  const [dice, setDice] = useState<Dice>([0, 0]);
  const isListed = (pair: number[]) =>
    props.moves
      .map(targetOf)
      .some(
        (target) =>
          target &&
          'dice' in target &&
          pair.every((face, die) => !face || face === target.dice[die]),
      );
  return (
    <>
      {[t`Red die`, t`Other die`].map((label, die) => (
        <OptionRow
          key={label}
          label={label}
          options={FACES.map((face) => ({
            label: String(face),
            picture: <DiePicture face={face} red={die === 0} size={32} />,
            pressed: dice[die] === face,
            disabled: !isListed(dice.with(die, face)),
            onPress: () => setDice(dice.with(die, face) as Dice),
          }))}
        >
          {label}
        </OptionRow>
      ))}
      <Confirm {...props} target={{ dice }} />
    </>
  );
}

/** What the button of a target shows. */
function TargetName({ target }: { target: Target }) {
  const table = useTable();
  const { board, match, rules } = table;
  if ('rival' in target)
    return (
      <>
        <SeatName seat={target.rival} /> <RivalFacts seat={target.rival} />
      </>
    );
  if ('boon' in target)
    return (
      <span className={styles.card}>
        <BoonFace boon={target.boon} />
        <small className={styles.boon}>
          <b>{boonName(target.boon)}</b>{' '}
          {rules.siege && boonText(target.boon, rules.siege, hasSea(board))}
        </small>
      </span>
    );
  if ('level' in target)
    return (
      <>
        <TrackPicture track={target.level.track} /> {levelInWords(table, target.level.track)}
      </>
    );
  if (!('track' in target)) return JSON.stringify(target);
  const left = (match.siege && trackIn(match.siege, target.track)?.deck_size) ?? 0;
  return (
    <>
      <TrackPicture track={target.track} /> {trackName(target.track)}{' '}
      <Hint>{plural(left, { other: '# left in the deck.' })}</Hint>
    </>
  );
}

/** Picks one of these moves by the shape of its target. Those that are made on the board are left to it. */
export function TargetPicker(props: TargetPickerProps) {
  const { moves, confirm, untargeted, onPick } = props;
  const shape = moves.map(targetOf).find(Boolean) ?? {};
  if ('supply' in shape) return <SupplyTarget {...props} />;
  if ('dice' in shape) return <DiceTarget {...props} />;
  return moves
    .filter((move) => !isOnBoard(move))
    .map((move) => {
      const target = targetOf(move);
      const isOnly = moves.length === 1;
      return (
        <Button
          key={JSON.stringify(move)}
          tone={isOnly && !target ? 'primary' : 'plain'}
          // The keyboard goes to a target before it goes to declining.
          data-confirm={isOnly || target ? true : undefined}
          onClick={() => onPick(move)}
        >
          {target ? <TargetName target={target} /> : (untargeted ?? confirm)}
        </Button>
      );
    });
}
