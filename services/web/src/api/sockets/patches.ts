// Reads the patches that docs/bot-authors/protocol.md describes.
// The comparison's driver uses this file too.

const LENGTH_BYTES = 4;
const SPARE_BYTES = 512;
const MATCH_LEAST = 4;
/** A count of this much in a token goes on in the bytes that follow. */
const LONG = 15;

export interface PackedPart {
  block: Uint8Array;
  /** Once it is unpacked. */
  length: number;
}

/**
 * An LZ4 block, whose matches may reach back into `base`. It takes over the base's buffer, so a socket
 * leaves no garbage. The libraries for browsers either take no dictionary or are no longer kept.
 */
export function unpack(
  { block, length }: PackedPart,
  base: Uint8Array = new Uint8Array(),
): Uint8Array {
  const size = base.length + length;
  const out = new Uint8Array(
    base.buffer.byteLength >= size ? base.buffer : new ArrayBuffer(size + SPARE_BYTES),
    0,
    size,
  );
  out.set(base);
  let [read, written] = [0, base.length];
  const next = (): number => block[read++] ?? 0;
  const count = (first: number): number => {
    let sum = first;
    for (let more = first === LONG ? 255 : 0; more === 255; sum += more) more = next();
    return sum;
  };
  while (read < block.length) {
    const token = next();
    for (let literals = count(token >> 4); literals > 0; literals--) out[written++] = next();
    if (read >= block.length) break;
    const from = written - (next() | (next() << 8));
    const end = written + MATCH_LEAST + count(token & LONG);
    if (from < 0 || from === written) throw new Error('A patch lacks its base');
    // A match may overlap what it writes, and so repeat itself.
    for (; written < end; written = Math.min(end, 2 * written - from))
      out.copyWithin(written, from, from + end - written);
  }
  if (written !== out.length) throw new Error('A patch is cut off');
  return out.subarray(base.length);
}

export function packedParts(patch: Uint8Array): PackedPart[] {
  const lengths = new DataView(patch.buffer, patch.byteOffset, patch.length);
  const parts: PackedPart[] = [];
  for (let at = 1; at < patch.length;) {
    const start = at + 2 * LENGTH_BYTES;
    const length = lengths.getUint32(at, true);
    at = start + lengths.getUint32(at + LENGTH_BYTES, true);
    parts.push({ block: patch.subarray(start, at), length });
  }
  return parts;
}

const decoder = new TextDecoder();

/** Gives a reader for one socket in JSON, where only patches are binary. It gives each frame's text. */
export function frameReader(): (message: string | Uint8Array) => string {
  let parts: Uint8Array[] = [];
  return (message) => {
    if (typeof message === 'string') return message;
    parts = packedParts(message).map((part, place) => unpack(part, parts[place]));
    return parts.map((part) => decoder.decode(part)).join('');
  };
}
