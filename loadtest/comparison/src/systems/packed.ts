// MessagePack, with a way to read one number without decoding its frame.

import { Packr } from 'msgpackr';

const packr = new Packr({ useRecords: false, int64AsType: 'number' });

export function pack(value: unknown): Buffer {
  return packr.pack(value);
}

export function unpack<Value>(bytes: Uint8Array, part?: { start: number; end: number }): Value {
  return packr.unpack(bytes, part) as Value;
}

/** Gives a reader of the count under `key`, which must be a key only once in a frame. */
export function countReader(key: string): (frame: Buffer) => number | undefined {
  const needle = Buffer.from(pack(key));
  return (frame) => {
    const found = frame.indexOf(needle);
    if (found < 0) return undefined;
    const at = found + needle.length;
    const tag = frame.readUInt8(at);
    if (tag < 0x80) return tag;
    if (tag >= 0xcc && tag <= 0xce) return frame.readUIntBE(at + 1, 1 << (tag - 0xcc));
    throw new Error(`${key} is not a count`);
  };
}

export const readStepCount = countReader('step_count');
export const readVersion = countReader('version');
