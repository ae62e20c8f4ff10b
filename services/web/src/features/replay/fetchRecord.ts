import { asPlayerOf } from './parts/asPlayerOf';

export async function fetchRecord(id: string): Promise<Blob> {
  const record = await asPlayerOf(id, (by) =>
    by('get', '/matches/{id}/record', { params: { path: { id } }, parseAs: 'blob' }),
  );
  return record as unknown as Blob;
}
