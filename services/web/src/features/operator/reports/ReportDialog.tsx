import { t } from '@lingui/core/macro';
import { useGet } from '@/api/requests/useLoaded';
import { Unloaded } from '@/game/requests/Unloaded';
import { Dialog } from '@/ui/Dialog';
import { ReportCard } from './ReportCard';

/** One report, open or closed. */
export function ReportDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const report = useGet('/reports/{id}', { path: { id } });
  return (
    <Dialog wide title={t`The report`} onClose={onClose}>
      {report.value ? <ReportCard report={report.value} /> : <Unloaded {...report} />}
    </Dialog>
  );
}
