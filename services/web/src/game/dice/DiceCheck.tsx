import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { outOf } from '@/game/words/counts';
import { classes } from '@/ui/classes';
import type { IconName } from '@/ui/icons';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Icon } from '@/ui/Picture';
import { checkClaim, type Finding, type KindFinding, type Report } from './checks';
import type { Claim } from './claim';
import styles from './dice.module.css';
import { useSeenCommitment, type MatchReference } from './seenCommitments';

const MARKS: Record<Finding['result'], { name: IconName; label: MessageDescriptor }> = {
  holds: { name: 'check', label: msg`Passes` },
  fails: { name: 'close', label: msg`Fails` },
  unknown: { name: 'minus', label: msg`Not known` },
};

const VERDICTS: Record<Finding['result'], { icon: IconName; text: MessageDescriptor }> = {
  holds: { icon: 'seal', text: msg`The dice and draws check out` },
  fails: { icon: 'warning', text: msg`The dice and draws do not check out` },
  unknown: { icon: 'help', text: msg`No fault found, but not all could be checked` },
};

function verdictText({ verdict }: Report, { from }: Claim): string {
  if (verdict !== 'holds' || !from) return t(VERDICTS[verdict].text);
  return t`The dice and draws check out after move ${from}`;
}

function meaningOf({ verdict, witnessed }: Report): string {
  if (verdict === 'fails') {
    return t`Either this record has been altered, or the server did not keep to its commitment.`;
  }
  if (witnessed.every(({ result }) => result === 'holds')) {
    return t`This proves that the server chose none of the outcomes checked: it was bound to its secret before it knew your nonce.`;
  }
  return t`This proves that the outcomes checked follow from this secret. That the server did not choose them is proven only to a player who saw the commitment first, and whose nonce is among these.`;
}

function Mark({ result }: Pick<Finding, 'result'>) {
  const { name, label } = MARKS[result];
  return <Icon name={name} label={t(label)} className={styles[result]} />;
}

function KindRow({ result, label, count, text }: KindFinding) {
  return (
    <li className={styles.kind}>
      <Mark result={result} />
      <b>{label}</b> <b className={styles[result]}>{count && outOf(count.agreeing, count.total)}</b>{' '}
      <small className={classes(result === 'fails' && styles.fails)}>{text}</small>
    </li>
  );
}

interface DiceCheckProps {
  claim: Claim;
  reference: MatchReference;
  title?: string;
}

export function DiceCheck({ claim, reference, title = t`Dice check` }: DiceCheckProps) {
  const seen = useSeenCommitment(reference, claim);
  const report = checkClaim(claim, seen);
  const { verdict, kinds, secret, witnessed } = report;
  return (
    <Panel title={title} className={styles.check}>
      <div className={styles.columns}>
        <div className={styles.column}>
          <p role="status" data-verdict={verdict} className={styles.verdict}>
            <Icon name={VERDICTS[verdict].icon} size={26} />
            {verdictText(report, claim)}
          </p>
          {claim.from !== undefined && (
            <p>
              {t`This match was played on from move ${{ from: claim.from }} of another. The seats, and all that chance decided up to there, are taken as given and not checked.`}
            </p>
          )}
          <ul aria-label={t`Outcomes`}>
            {kinds.map((kind) => (
              <KindRow key={kind.label} {...kind} />
            ))}
          </ul>
        </div>
        <div className={styles.column}>
          <ul aria-label={t`Findings`} className={styles.results}>
            {[secret, ...witnessed].map(({ result, text }) => (
              <li key={text}>
                <Mark result={result} />
                {text}
              </li>
            ))}
          </ul>
          <p>{meaningOf(report)}</p>
          <Note>
            <Trans>
              No check can show that nobody looked ahead, since the server knew the secret all
              along. Your browser worked out these outcomes and the decks itself;{' '}
              <code>hexmoot verify</code> also checks the hands and every move.
            </Trans>
          </Note>
          <details className={styles.values}>
            <summary>
              <Icon name="chevronDown" /> {t`The secret and the nonces`}
            </summary>
            <dl>
              <dt>{t`Commitment`}</dt>
              <dd>{claim.commitment}</dd>
              <dt>{t`Secret`}</dt>
              <dd>{claim.secret}</dd>
              <dt>{t`Nonces`}</dt>
              {claim.nonces.length === 0 && <dd>{t`None`}</dd>}
              {claim.nonces.map((each, index) => (
                <dd key={index}>
                  {each} {each === seen?.nonce && <b>{t`(yours)`}</b>}
                </dd>
              ))}
            </dl>
          </details>
        </div>
      </div>
    </Panel>
  );
}
