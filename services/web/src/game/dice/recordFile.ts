// Opens a file of match records, however it was saved.
import { t } from '@lingui/core/macro';
import { readRecord, type ReadRecord } from './recordClaim';
import { notText, parseObjects } from './typedJson';

const BYTES_MAX = 64 * 1024 * 1024;

export function readRecords(text: string): ReadRecord[] {
  const records = parseObjects(text).map((parsed) =>
    'value' in parsed ? readRecord(parsed.value) : { problem: parsed.problem },
  );
  return records.length > 0 ? records : [{ problem: t`The file is empty.` }];
}

/** Gives nothing for a file that is over the limit. */
async function unzipped(file: Blob): Promise<Blob | undefined> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return file.size > BYTES_MAX ? undefined : file;
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > BYTES_MAX) return reader.cancel().then(() => undefined);
  }
  return new Blob(parts);
}

function encodingOf([first, second]: Uint8Array) {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Plain or gzip; UTF-8 or, with a byte order mark, UTF-16. */
export async function readRecordFile(file: Blob): Promise<ReadRecord[]> {
  try {
    const plain = await unzipped(file);
    if (!plain) return [{ problem: t`The file holds more than 64 MiB.` }];
    const bytes = new Uint8Array(await plain.arrayBuffer());
    const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
    // The braces in a file that is not text, such as a zip, would be counted as failing records.
    return text.includes('\0') ? [{ problem: notText() }] : readRecords(text);
  } catch {
    return [{ problem: t`The file is damaged or unreadable.` }];
  }
}
