/** Long enough for any browser to have begun reading. */
const BLOB_KEPT_MS = 60_000;

/** Has the browser save what is at an address, or a blob, as a file. */
export function download(source: string | Blob, name: string) {
  const link = document.createElement('a');
  link.href = source instanceof Blob ? URL.createObjectURL(source) : source;
  link.download = name;
  link.click();
  if (source instanceof Blob) setTimeout(() => URL.revokeObjectURL(link.href), BLOB_KEPT_MS);
}
