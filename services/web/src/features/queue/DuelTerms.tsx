import { plural, t } from '@lingui/core/macro';
import { useLimits, useRuleset } from '@/api/requests/rules';
import type { IconName } from '@/ui/icons';
import { Icon } from '@/ui/Picture';
import { Loading } from '@/ui/Placeholders';
import styles from './WishDialog.module.css';

/** What the Duel fixes, in the place of the choices that other modes have. */
export function DuelTerms() {
  const [rules, limits] = [useRuleset('classic', 'duel'), useLimits()];
  if (!rules || !limits) return <Loading />;
  const { points_to_win: target, discard_above: limit, spared_below: points } = rules;
  const [fastMs] = limits.turn_ms;
  const terms: [IconName, string][] = [
    ['people', t`One against one on the Classic map, to ${target} points.`],
    ['clock', t`${{ counts: fastMs / 1000 }} seconds a turn.`],
    ['dice', t`Balanced dice. A 7 halves only a hand of more than ${limit}.`],
    ['trade', t`No trade between players, and a hidden bank.`],
    [
      'knight',
      plural(points, {
        one: 'The Warden spares a player with fewer than # point.',
        other: 'The Warden spares a player with fewer than # points.',
      }),
    ],
  ];
  return (
    <ul aria-label={t`The Duel’s rules`} className={styles.terms}>
      {terms.map(([icon, text]) => (
        <li key={icon}>
          <Icon name={icon} /> {text}
        </li>
      ))}
    </ul>
  );
}
