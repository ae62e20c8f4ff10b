import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import { request } from '@/api/account/request';
import { useAccount } from '@/api/account/session';
import type { DraftStore } from '@/api/storage/drafts';
import { ReportButton } from '@/game/people/ReportButton';
import { ConfirmButton } from '@/game/requests/ConfirmButton';
import { Button } from '@/ui/Button';
import { navigate } from '@/ui/history';
import { DownloadButton } from './DownloadButton';
import { ShareButton } from './ShareButton';
import type { Route, Shared } from './shared';

interface SharedActionsProps<T> {
  route: Route;
  shared: Shared;
  subject: ComponentProps<typeof ReportButton>['subject'];
  paths: Record<'page' | 'editor' | 'gallery', string>;
  words: Record<'shareTitle' | 'deleteQuestion', string>;
  drafts: DraftStore<T>;
  onDownload: () => void;
}

/** What the reader can do with a published map or deck, apart from playing. */
export function SharedActions<T>({
  route,
  shared: { id, author },
  subject,
  paths,
  words,
  drafts,
  onDownload,
}: SharedActionsProps<T>) {
  const account = useAccount();
  const isOwn = account?.user.id === author.id;
  const remove = async () => {
    await request('delete', `${route}/{id}`, { params: { path: { id } } });
    drafts.forget(({ published }) => published === id);
    navigate(paths.gallery, { replace: true });
  };
  return (
    <>
      <ShareButton path={paths.page} title={words.shareTitle} />
      <DownloadButton onClick={onDownload} />
      {isOwn ? (
        <Button icon="pencil" onClick={() => navigate(paths.editor)}>{t`Edit`}</Button>
      ) : (
        <ReportButton subject={subject} />
      )}
      {(isOwn || account?.operator) && (
        <ConfirmButton icon="trash" label={t`Delete`} question={words.deleteQuestion} act={remove}>
          {t`Its votes go with it. Matches that were played with it keep their replays.`}
        </ConfirmButton>
      )}
    </>
  );
}
