import { t } from '@lingui/core/macro';
import type { Rival, User } from '@/api/protocol';
import { useList } from '@/api/requests/useList';
import { UserLink } from '@/game/people/UserLink';
import { refusalText } from '@/game/refusals/refusalText';
import { Button } from '@/ui/Button';
import { Note } from '@/ui/Note';
import { Panel } from '@/ui/Panel';
import { Problem } from '@/ui/Problem';
import ranking from '@/ui/RankingTable.module.css';
import styles from './Rivals.module.css';

const PAGE_SIZE = 5;

function Row({ rival: { user, matches, ahead, behind } }: { rival: Rival }) {
  return (
    <tr>
      <th scope="row" className={ranking.name}>
        <UserLink user={user} />
      </th>
      <td>{matches}</td>
      <td className={styles.ahead}>{ahead}</td>
      <td className={styles.behind}>{behind}</td>
      <td aria-hidden className={styles.share}>
        <span className={styles.bar}>
          <span className={styles.ahead} style={{ flex: ahead }} />
          <span style={{ flex: matches - ahead - behind }} />
          <span className={styles.behind} style={{ flex: behind }} />
        </span>
      </td>
    </tr>
  );
}

/** Nothing, for somebody who has met no other account. */
export function Rivals({ user }: { user: User }) {
  const { items, refusal, more } = useList(
    '/users/{id}/rivals',
    { path: { id: user.id } },
    { pageSize: PAGE_SIZE },
  );
  if (!items?.length) return <Problem>{refusalText(refusal)}</Problem>;
  return (
    <Panel title={t`Rivals`}>
      <Note
        className={styles.note}
      >{t`How often ${{ name: user.name }} has finished ahead of each rival, and behind.`}</Note>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col" className={ranking.name}>{t`Rival`}</th>
            <th scope="col">{t`Matches`}</th>
            <th scope="col">{t`Ahead`}</th>
            <th scope="col">{t`Behind`}</th>
            <td aria-hidden className={styles.share} />
          </tr>
        </thead>
        <tbody>
          {items.map((rival) => (
            <Row key={rival.user.id} rival={rival} />
          ))}
        </tbody>
      </table>
      <Problem>{refusalText(refusal)}</Problem>
      {more && <Button className={styles.more} onClick={more}>{t`Show more`}</Button>}
    </Panel>
  );
}
