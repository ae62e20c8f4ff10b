import { api } from '@/api/account/api';
import { announce } from '@/api/account/notices';
import type { Profile } from '@/api/protocol';
import { ActionButton } from '@/game/account/ActionButton';
import { ConfirmButton } from '@/game/account/ConfirmButton';

export function BanButton({ user, banned }: Pick<Profile, 'user' | 'banned'>) {
  const change = async (method: 'PUT' | 'DELETE') => {
    await api(method, `/users/${user.id}/ban`);
    announce({ type: 'bans_changed' });
  };
  if (banned) return <ActionButton act={() => change('DELETE')}>Lift the ban</ActionButton>;
  return (
    <ConfirmButton icon="mute" label="Ban" question="Ban this account?" act={() => change('PUT')}>
      <bdi>{user.name}</bdi> loses their seats, is signed out everywhere, and cannot sign in until
      the ban is lifted.
    </ConfirmButton>
  );
}
