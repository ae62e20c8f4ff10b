import { useAccount } from '@/api/account/session';
import type { User } from '@/api/protocol';
import { useBlocks } from '@/game/people/contacts';
import { RelationButtons } from '@/game/people/RelationButtons';
import { UserRow } from '@/game/people/UserRow';

export function PersonRow({ user }: { user: User }) {
  const me = useAccount()?.user.id;
  const blocks = useBlocks();
  return (
    <UserRow user={user} withFinishRate>
      {me !== undefined && me !== user.id && (
        <RelationButtons
          brief
          user={user}
          blocked={blocks.items?.some(({ id }) => id === user.id) ?? false}
        />
      )}
    </UserRow>
  );
}
