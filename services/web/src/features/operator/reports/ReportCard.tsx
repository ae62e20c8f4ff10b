import { plural, t } from '@lingui/core/macro';
import type { Report, Subject } from '@/api/protocol';
import { Notice } from '@/ui/Note';
import { Tag } from '@/ui/Tag';
import shared from '../parts/operator.module.css';
import { PersonName } from '../parts/PersonName';
import { QuotedLines } from '../parts/QuotedLines';
import { asDayAndTime } from '../parts/times';
import { ReportActions } from './ReportActions';
import styles from './reports.module.css';

function subjectName(subject: Subject): string {
  switch (subject.type) {
    case 'user':
      return t`An account`;
    case 'map':
      return t`A map`;
    case 'deck':
      return t`A deck`;
    case 'message':
      return t`A message`;
    case 'room':
      return t`Room ${{ code: subject.room }}`;
    case 'player':
      return t`A player in room ${{ code: subject.room }}`;
    case 'chat_line':
      return t`A message in room ${{ code: subject.room }}`;
    case 'gallery_line':
      return t`A spectator’s message in room ${{ code: subject.room }}`;
  }
}

/** Each of the two chats numbers its own lines. */
function reportedLine({ subject, lines }: Report) {
  if (subject.type !== 'chat_line' && subject.type !== 'gallery_line') return undefined;
  const inGallery = subject.type === 'gallery_line';
  return lines.find((line) => line.number === subject.number && line.in_gallery === inGallery);
}

export function ReportCard({ report }: { report: Report }) {
  const { reporter, accused, accused_name, sanction_count: count, quote, lines, reason } = report;
  const reported = reportedLine(report);
  const accusesSomebody = accused !== null || accused_name !== null;
  return (
    <div className={shared.entry}>
      <div className={shared.line}>
        <h3 className={styles.title}>{subjectName(report.subject)}</h3>
        {report.closed && <Tag>{t({ context: 'a report', message: 'Closed' })}</Tag>}
        <time className={styles.time}>{asDayAndTime(report.created_at)}</time>
      </div>
      <dl className={styles.facts}>
        {accusesSomebody && (
          <>
            <dt>{t`The accused`}</dt>
            <dd className={shared.line}>
              <PersonName id={accused} name={accused_name} />
              {count > 0 && (
                <Tag tone="notice">
                  {report.closed
                    ? plural(count, { one: '# sanction', other: '# sanctions' })
                    : plural(count, { one: '# earlier sanction', other: '# earlier sanctions' })}
                </Tag>
              )}
            </dd>
          </>
        )}
        <dt>{t`Reported by`}</dt>
        <dd>
          <PersonName id={reporter.id} name={reporter.name} />
        </dd>
        {reason && (
          <>
            <dt>{t`Reason`}</dt>
            <dd className={styles.reason}>
              <bdi>{reason}</bdi>
            </dd>
          </>
        )}
      </dl>
      {/* A long line is cut short among the others, and whole here. */}
      {quote && quote !== reported?.text && (reported || quote !== accused_name) && (
        <blockquote dir="auto" className={shared.quote}>
          {quote}
        </blockquote>
      )}
      {lines.length > 0 && <QuotedLines lines={lines} reported={reported} />}
      {!report.closed && accusesSomebody && !report.reachable && (
        <Notice>{t`This person cannot be identified, so they cannot be warned, muted or banned.`}</Notice>
      )}
      {!report.closed && <ReportActions report={report} />}
    </div>
  );
}
