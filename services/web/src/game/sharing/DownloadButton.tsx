import { t } from '@lingui/core/macro';
import { Button } from '@/ui/Button';

export function DownloadButton({ onClick }: { onClick: () => void }) {
  return <Button icon="download" onClick={onClick}>{t`Download`}</Button>;
}
