import type { ReactNode } from 'react';
import type { UserId } from '@/api/protocol';
import { useLoaded } from '@/api/requests/useLoaded';
import { SignedInOnly, UnloadedPage } from '@/game/account/pageGuards';
import { MessagePage } from '@/ui/page/Page';
import { loadShared, type Route, type SharedAt } from './shared';

interface AuthorOnlyProps<R extends Route> {
  route: R;
  id: number;
  words: Record<'signIn' | 'missing' | 'notAuthor' | 'instead', string>;
  children: (shared: SharedAt[R]) => ReactNode;
}

function IfAuthor<R extends Route>({
  route,
  id,
  words,
  user,
  children,
}: AuthorOnlyProps<R> & { user: UserId }) {
  // A draft must begin from what is published now, and not from what was last seen.
  const loaded = useLoaded([`${route}/{id}`, id, 'to edit'], () => loadShared(route, id), {
    gcTime: 0,
  });
  if (!loaded.value) return <UnloadedPage {...loaded} missing={words.missing} />;
  if (loaded.value.author.id === user) return children(loaded.value);
  return (
    <MessagePage icon="lock" title={words.notAuthor}>
      <p>{words.instead}</p>
    </MessagePage>
  );
}

/** The page for editing a published map or deck. */
export function AuthorOnly<R extends Route>(props: AuthorOnlyProps<R>) {
  return (
    <SignedInOnly title={props.words.signIn}>
      {({ user }) => <IfAuthor key={props.id} {...props} user={user.id} />}
    </SignedInOnly>
  );
}
