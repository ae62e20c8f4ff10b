// Decodes only some fields of a MessagePack map, as whole updates would take much of the driver's time.

import { pack, unpack } from './packed.js';

export interface Shape {
  [key: string]: true | Shape;
}

interface Field {
  name: string;
  key: Buffer;
  inner?: Field[];
}

/** The bytes that follow the tags from 0xca: floats, then unsigned and signed integers. */
const NUMBER_BYTES = [4, 8, 1, 2, 4, 8, 1, 2, 4, 8];

/** Gives where the value that begins at `at` ends. It knows only the types that JSON has. */
function skip(bytes: Buffer, at: number): number {
  for (let values = 1; values > 0; values--) {
    const tag = bytes[at++]!;
    if (tag < 0x80 || tag >= 0xe0) continue;
    if (tag < 0x90) values += 2 * (tag & 0x0f);
    else if (tag < 0xa0) values += tag & 0x0f;
    else if (tag < 0xc0) at += tag & 0x1f;
    else if (tag <= 0xc3) continue;
    else if (tag >= 0xca && tag <= 0xd3) at += NUMBER_BYTES[tag - 0xca]!;
    else if (tag === 0xd9) at += 1 + bytes[at]!;
    else if (tag === 0xda) at += 2 + bytes.readUInt16BE(at);
    else if (tag === 0xdc || tag === 0xde) {
      values += bytes.readUInt16BE(at) * (tag === 0xde ? 2 : 1);
      at += 2;
    } else throw new Error(`cannot skip a MessagePack value with the tag ${tag}`);
  }
  return at;
}

function fieldAt(bytes: Buffer, at: number, fields: Field[]): Field | undefined {
  for (const field of fields) {
    let same = 0;
    while (same < field.key.length && bytes[at + same] === field.key[same]) same++;
    if (same === field.key.length) return field;
  }
}

function read(bytes: Buffer, start: number, fields?: Field[]): [value: unknown, end: number] {
  const tag = bytes[start]!;
  if (!fields || !(tag >> 4 === 0x8 || tag === 0xde)) {
    const end = skip(bytes, start);
    return [unpack(bytes, { start, end }), end];
  }
  const map: Record<string, unknown> = {};
  let [left, at] =
    tag === 0xde ? [bytes.readUInt16BE(start + 1), start + 3] : [tag & 0x0f, start + 1];
  for (; left > 0; left--) {
    const field = fieldAt(bytes, at, fields);
    at = skip(bytes, at);
    if (field) [map[field.name], at] = read(bytes, at, field.inner);
    else at = skip(bytes, at);
  }
  return [map, at];
}

function compile(shape: Shape): Field[] {
  return Object.entries(shape).map(([name, inner]) => ({
    name,
    key: Buffer.from(pack(name)),
    inner: inner === true ? undefined : compile(inner),
  }));
}

export function fieldsUnpacker<Value>(shape: Shape): (bytes: Buffer) => Value {
  const fields = compile(shape);
  return (bytes) => read(bytes, 0, fields)[0] as Value;
}
