import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useLimits } from '@/api/requests/rules';
import { useBuiltInMaps } from '@/game/maps/builtIn';
import { Button } from '@/ui/Button';
import { Stepper, Switch } from '@/ui/fields';
import { useIsPhone } from '@/ui/useMediaQuery';
import { withTeams } from './fitting';
import { withoutFixed, type Wishes } from './wish';
import styles from './WishDialog.module.css';

interface GroupFieldsProps {
  wishes: Wishes;
  /** Besides the player. */
  friendCount: number;
  friendsMax: number;
  onChange: (wishes: Wishes) => void;
  onInvite: (friendCount: number) => void;
}

/** Whether the match has teams, and how many friends come along. */
export function GroupFields({
  wishes,
  friendCount,
  friendsMax,
  onChange,
  onInvite,
}: GroupFieldsProps) {
  const [builtIn, limits, isPhone] = [useBuiltInMaps(), useLimits(), useIsPhone()];
  const [unfolded, setUnfolded] = useState(wishes.teams);
  const { teams } = withoutFixed(wishes);
  // A phone has no room for them above the button that most people came for.
  if (isPhone && !unfolded && !teams && friendCount === 0)
    return (
      <div className={styles.more}>
        <Button tone="quiet" size="small" icon="plus" onClick={() => setUnfolded(true)}>
          {t`Friends and teams`}
        </Button>
      </div>
    );
  return (
    <>
      {wishes.mode !== 'duel' && (
        <Switch
          label={t`Two teams`}
          value={teams}
          onChange={(on) => onChange(withTeams(wishes, on, builtIn, limits?.modules))}
        />
      )}
      <Stepper
        label={t`Bring friends`}
        hint={teams ? t`They join your team by a link.` : t`They join your table by a link.`}
        value={friendCount}
        max={friendsMax}
        onChange={onInvite}
      />
    </>
  );
}
