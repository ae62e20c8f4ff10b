import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { useState } from 'react';
import { useSite } from '@/api/site/useSite';
import { CoverIsland } from '@/game/board/CoverIsland';
import type { IconName } from '@/ui/icons';
import { Notice } from '@/ui/Note';
import { useTitle } from '@/ui/page/useTitle';
import { Icon } from '@/ui/Picture';
import { Tabs } from '@/ui/Tabs';
import { Credentials } from './Credentials';
import { useInvitation } from './invitation';
import { ProviderSignIn } from './ProviderSignIn';
import styles from './signIn.module.css';
import { SignUpGate } from './SignUpGate';

const GAINS: [IconName, MessageDescriptor][] = [
  ['refresh', msg`Return to your matches on any device`],
  ['trophy', msg`Earn a rating, and replay every match`],
  ['people', msg`Write to friends, and invite them to a room`],
];

export function SignInCard() {
  const invitation = useInvitation();
  const hasGuests = useSite()?.guests !== false;
  const [chosen, setWay] = useState<'signIn' | 'register'>();
  const way = chosen ?? (invitation ? 'register' : 'signIn');
  const ways = { signIn: t`Sign in`, register: t`Register` };
  const [name, setName] = useState('');
  const registering = way === 'register';
  useTitle(ways[way]);
  const form = (
    <Credentials
      key={way}
      registering={registering}
      invitation={invitation}
      name={name}
      onName={setName}
    />
  );

  return (
    <div className={styles.card}>
      <div className={styles.form}>
        <h1>{registering ? t`Join the moot` : t`Welcome back`}</h1>
        {!hasGuests && (
          <Notice>{t`On this site you need an account to play or write. Watching needs none.`}</Notice>
        )}
        <Tabs label={t`Sign in or register`} names={ways} current={way} onChange={setWay}>
          {registering ? <SignUpGate invitation={invitation}>{form}</SignUpGate> : form}
        </Tabs>
        <ProviderSignIn invitation={invitation} />
      </div>
      <div className={styles.side}>
        <CoverIsland className={styles.cover} />
        <ul className={styles.gains}>
          {GAINS.map(([icon, gain]) => (
            <li key={icon}>
              <Icon name={icon} size={20} />
              {t(gain)}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
