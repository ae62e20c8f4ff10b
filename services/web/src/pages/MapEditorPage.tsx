import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import { MapEditor } from '@/features/maps/editor/MapEditor';
import { AuthorOnly } from '@/game/sharing/AuthorOnly';

/** A guest may draw a map and play on it, and needs an account only to publish it. */
export function MapEditorPage({ id }: { id?: number }) {
  const me = useAccount()?.user.id;
  if (!id) return <MapEditor key={me} />;
  const words = {
    signIn: t`Sign in to edit your map`,
    missing: t`There is no such map`,
    notAuthor: t`Only its author can edit this map`,
    instead: t`You can download it from its page, and start a map of your own from the file.`,
  };
  return (
    <AuthorOnly route="/maps" id={id} words={words}>
      {(opened) => <MapEditor opened={opened} />}
    </AuthorOnly>
  );
}
