import { ActionButton } from '../account/ActionButton';
import { api } from '../account/api';
import { GraveButton } from '../account/GraveButton';
import type { Profile } from '../protocol';

export function BanButton({
  profile: { user, banned },
  onChange,
}: {
  profile: Profile;
  onChange: () => void;
}) {
  const change = (method: 'PUT' | 'DELETE') => api(method, `/users/${user.id}/ban`).then(onChange);
  if (banned) return <ActionButton act={() => change('DELETE')}>Lift the ban</ActionButton>;
  return (
    <GraveButton icon="mute" label="Ban" question="Ban this account?" act={() => change('PUT')}>
      <bdi>{user.name}</bdi> is signed out everywhere, and cannot sign in until the ban is lifted.
    </GraveButton>
  );
}
