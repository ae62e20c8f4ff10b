import { t } from '@lingui/core/macro';
import type { IconName } from '@/ui/icons';
import { Note } from '@/ui/Note';
import { Icon } from '@/ui/Picture';
import styles from './clubs.module.css';

export function WhatClubsDo() {
  const uses: [IconName, string, string][] = [
    [
      'link',
      t`One link for everybody`,
      t`People join by link or QR code. Members find each other’s rooms on the club’s page, private ones too.`,
    ],
    [
      'trophy',
      t`Evenings that run themselves`,
      t`A tournament seats and ranks its players. Play it online, or on real boards and enter the results.`,
    ],
    [
      'podium',
      t`A league with no spreadsheet`,
      t`Gather a series of tournaments in a league, and its league table is kept for you.`,
    ],
  ];
  return (
    <ul className={styles.uses}>
      {uses.map(([icon, title, text]) => (
        <li key={icon} className={styles.use}>
          <Icon name={icon} size={44} />
          <h2>{title}</h2>
          <Note>{text}</Note>
        </li>
      ))}
    </ul>
  );
}
