import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Switch } from './fields';
import { canNotify, turnNotifications, useNotificationsOn } from './notifications';
import { Problem } from './Problem';

export function NotificationSwitch({ label }: { label: string }) {
  const isOn = useNotificationsOn();
  const [isBlocked, setBlocked] = useState(false);
  if (!canNotify()) return null;
  const turn = async (on: boolean) => setBlocked(!(await turnNotifications(on)));
  return (
    <>
      <Switch
        label={label}
        hint={t`On this device, while the tab is hidden.`}
        value={isOn}
        onChange={(on) => void turn(on)}
      />
      {isBlocked && (
        <Problem>{t`Notifications are blocked. Allow them for this site in your browser’s settings, and try again.`}</Problem>
      )}
    </>
  );
}
