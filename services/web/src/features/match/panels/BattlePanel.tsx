import { plural, t } from '@lingui/core/macro';
import { DiePicture } from '@/game/art/pictures';
import { rulesOf, stateOf } from '@/game/scenarioPanels/standing';
import { DIE_FACES } from '@/game/scenarioPanels/summary';
import { useTable } from '@/game/table/table';
import { Button } from '@/ui/Button';
import { useDraft } from '../state/draft';
import styles from './BattlePanel.module.css';
import { DraftPanel } from './DraftPanel';

const shipsLost = (count: number) =>
  plural(count, { one: 'You lose # Ship', other: 'You lose # Ships' });

/** What each face of the die would bring, before the player stakes their Ships on it. */
export function BattlePanel() {
  const { match, rules, mine, play } = useTable();
  const { begin } = useDraft();
  const own = mine && stateOf(match, 'sea_forts')?.seats[mine.seat];
  const losses = rulesOf(rules, 'sea_forts')?.ships_lost;
  if (!own || !losses) return null;
  const { warships, strength } = own;
  const outcomes = [
    {
      faces: DIE_FACES.filter((face) => face < warships),
      className: styles.won,
      text:
        strength > 1 ? t`The Fort weakens to ${{ strength: strength - 1 }}` : t`The Fort is yours`,
    },
    { faces: DIE_FACES.filter((face) => face === warships), text: shipsLost(losses[0]) },
    { faces: DIE_FACES.filter((face) => face > warships), text: shipsLost(losses[1]) },
  ];
  return (
    <DraftPanel title={t`Battle`}>
      <p>
        {plural(warships, {
          0: 'With no Warship you cannot win. A Knight makes one.',
          1: 'With 1 Warship you cannot win. A Knight makes another.',
          other: 'One die is rolled against your # Warships.',
        })}
      </p>
      <ul aria-label={t`The odds`} className={styles.odds}>
        {outcomes.map(
          ({ faces, text, className }, index) =>
            faces.length > 0 && (
              <li key={index} className={className}>
                <b>{t`${{ chances: faces.length }} in ${{ all: DIE_FACES.length }}`}</b>{' '}
                <span>{text}</span>
                <span aria-hidden className={styles.faces}>
                  {faces.map((face) => (
                    <DiePicture key={face} face={face} size={17} />
                  ))}
                </span>
              </li>
            ),
        )}
      </ul>
      {/* Not `data-confirm`: the keyboard's focus goes to no button that ends the turn. */}
      <Button
        tone="primary"
        icon="dice"
        onClick={() => void play({ type: 'battle' }).then(() => begin())}
      >
        {t`Battle and end my turn`}
      </Button>
    </DraftPanel>
  );
}
