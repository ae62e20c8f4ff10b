import { t } from '@lingui/core/macro';
import { useAccount } from '@/api/account/session';
import { useHasAccounts } from '@/game/account/useHasAccounts';
import { signInPath } from '@/game/routes/routes';
import { Button } from '@/ui/Button';
import { navigate, useAddress } from '@/ui/history';
import { Problem } from '@/ui/Problem';
import { DownloadButton } from './DownloadButton';
import type { KeptDraft } from './useKeptDraft';

interface EditorActionsProps<T> {
  draft: KeptDraft<T>;
  publishLabel: string;
  pending: boolean;
  problem: string | undefined;
  onDownload: () => void;
  onSave: () => void;
}

/** What both editors can do with a draft. Only publishing needs an account. */
export function EditorActions<T>({
  draft,
  publishLabel,
  pending,
  problem,
  onDownload,
  onSave,
}: EditorActionsProps<T>) {
  const { saved, unsaved, isStale, revert } = draft;
  const [account, hasAccounts, address] = [useAccount(), useHasAccounts(), useAddress()];
  return (
    <>
      <DownloadButton onClick={onDownload} />
      {saved && unsaved && <Button onClick={revert}>{t`Discard changes`}</Button>}
      {account && (
        <Button tone="primary" icon="check" disabled={pending} onClick={onSave}>
          {saved ? t`Save changes` : publishLabel}
        </Button>
      )}
      {!account && hasAccounts && (
        <Button onClick={() => navigate(signInPath(address))}>{t`Sign in to publish`}</Button>
      )}
      {isStale && (
        <Problem>{t`It has been saved from another tab or device since this draft began.`}</Problem>
      )}
      <Problem>{problem}</Problem>
    </>
  );
}
