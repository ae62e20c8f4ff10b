import { useAccount } from '@/api/account/session';
import type { SharedMap, UserId } from '@/api/protocol';
import { useLoaded } from '@/api/requests/useLoaded';
import { Editor } from '@/features/maps/editor/Editor';
import { SignedInOnly, UnloadedPage } from '@/game/account/pageGuards';
import { MessagePage } from '@/ui/page/Page';

function OwnMapEditor({ id, user }: { id: string; user: UserId }) {
  const loaded = useLoaded<SharedMap>(`/maps/${id}`);
  if (!loaded.value) return <UnloadedPage {...loaded} missing="There is no such map" />;
  if (loaded.value.author.id === user) return <Editor key={id} opened={loaded.value} />;
  return (
    <MessagePage icon="lock" title="Only its author can edit this map">
      <p>You can download it from its page, and start a map of your own from the file.</p>
    </MessagePage>
  );
}

/** A guest may draw a new map, and needs an account only to share it. */
export function EditorPage({ id }: { id?: string }) {
  const me = useAccount()?.user.id;
  if (!id) return <Editor key={me} />;
  return (
    <SignedInOnly to="edit your map">
      {({ user }) => <OwnMapEditor id={id} user={user.id} />}
    </SignedInOnly>
  );
}
