import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import type { AnimationPace, BotPace, DeclinedOffers } from '@/api/protocol';
import { usePreferences } from '@/api/storage/preferences';
import { useSession } from '@/game/room/session';
import { playSound } from '@/game/sounds/sounds';
import { SPEED_NAMES } from '@/game/words/words';
import { Dialog } from '@/ui/Dialog';
import { Segmented, Switch } from '@/ui/fields';
import { Hint } from '@/ui/Hint';
import { NotificationSwitch } from '@/ui/NotificationSwitch';
import { Slider } from '@/ui/Slider';
import { writeStored } from '@/ui/stored';
import { hasPlayerTrade } from '../trade/terms';
import { KeptSupplies } from './KeptSupplies';
import styles from './settings.module.css';
import { changePreferences } from './useAccountPreferences';

function PlaySettings() {
  const { auto_roll, one_click_build, decline, keep } = usePreferences();
  const hasOffers = hasPlayerTrade(useSession().rules);
  return (
    <div className={styles.column}>
      <Switch
        label={t`Roll for me`}
        hint={t`It leaves you time to play a card, and does not show which you hold.`}
        value={auto_roll}
        onChange={(on) => changePreferences({ auto_roll: on })}
      />
      <Switch
        label={t`One-click building`}
        hint={t`A click on a site builds there, with no preview.`}
        value={one_click_build}
        onChange={(on) => changePreferences({ one_click_build: on })}
      />
      {hasOffers && (
        <Segmented<DeclinedOffers>
          label={t`Decline offers for me`}
          choices={[
            { value: 'none', label: t`Never` },
            { value: 'unpayable', label: t`If I cannot pay` },
            { value: 'all', label: t`Always` },
          ]}
          hint={t`Rivals see a decline like any other.`}
          value={decline}
          onChange={(chosen) => changePreferences({ decline: chosen })}
        />
      )}
      {hasOffers && decline !== 'all' && <KeptSupplies keep={keep} />}
    </div>
  );
}

function Volume() {
  const { volume } = usePreferences();
  const change = (percent: number) => {
    writeStored('muted', null);
    changePreferences({ volume: percent });
    playSound('gain');
  };
  return (
    <label className={styles.volume}>
      {t`Volume`}
      <Slider max={100} step={10} value={volume} onChange={change} />
    </label>
  );
}

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { room, me } = useSession();
  const { animation, bot_pace } = usePreferences();
  const account = useAccount();
  return (
    <Dialog title={t`Settings`} wide={me !== null} onClose={onClose}>
      <div className={styles.columns}>
        {me && <PlaySettings />}
        <div className={styles.column}>
          {me && room.bot_pace && (
            <Segmented<BotPace>
              label={t`Pace of the bots`}
              choices={[
                { value: 'slow', label: t(SPEED_NAMES.slow) },
                { value: 'normal', label: t(SPEED_NAMES.normal) },
                { value: 'fast', label: t(SPEED_NAMES.fast) },
                { value: 'instant', label: t`Instant` },
              ]}
              value={bot_pace}
              onChange={(pace) => changePreferences({ bot_pace: pace })}
            />
          )}
          <Segmented<AnimationPace>
            label={t`Animation`}
            choices={[
              { value: 'normal', label: t(SPEED_NAMES.normal) },
              { value: 'fast', label: t(SPEED_NAMES.fast) },
              { value: 'off', label: t`Off` },
            ]}
            value={animation}
            onChange={(pace) => changePreferences({ animation: pace })}
          />
          <Volume />
          {me && <NotificationSwitch label={t`Notify me of my turn`} />}
        </div>
      </div>
      <Hint>
        {account
          ? t`These settings are kept with your account.`
          : t`This browser keeps these settings. With an account, they follow you.`}
      </Hint>
    </Dialog>
  );
}
