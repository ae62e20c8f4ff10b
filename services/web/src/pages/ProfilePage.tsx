import { t } from '@lingui/core/macro';
import { useGet } from '@/api/requests/useLoaded';
import { BanButton } from '@/features/operator/BanButton';
import { Achievements } from '@/features/profile/Achievements';
import { History } from '@/features/profile/History';
import styles from '@/features/profile/profile.module.css';
import { ProfileCard } from '@/features/profile/ProfileCard';
import { RatingChart } from '@/features/profile/RatingChart';
import { Rivals } from '@/features/profile/Rivals';
import { SeasonRanks } from '@/features/profile/SeasonRanks';
import { UnloadedPage } from '@/game/account/pageGuards';
import { useModeInAddress } from '@/game/modes/useModeInAddress';
import { Page } from '@/ui/page/Page';
import { useTitle } from '@/ui/page/useTitle';

export function ProfilePage({ id }: { id: number }) {
  const loaded = useGet('/users/{id}', { path: { id } });
  const profile = loaded.value;
  const mode = useModeInAddress();
  useTitle(profile?.user.name ?? t`Profile`);
  if (!profile) return <UnloadedPage {...loaded} missing={t`There is no such account`} />;

  return (
    <Page narrow>
      <ProfileCard
        profile={profile}
        mode={mode}
        operatorTools={<BanButton user={profile.user} banned={profile.banned} />}
      />
      <div className={styles.columns}>
        <div className={styles.stack}>
          <SeasonRanks profile={profile} mode={mode} />
          <RatingChart key={mode} user={id} mode={mode} />
          <Rivals user={profile.user} />
          <History user={id} />
        </div>
        <Achievements earned={profile.achievements} />
      </div>
    </Page>
  );
}
