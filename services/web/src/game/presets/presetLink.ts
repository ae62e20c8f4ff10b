// A preset's link holds all of it in the fragment, which the browser sends to no server:
// the format, a checksum and the JSON in base64url, with dots between them.
import { PRESET_PATH } from '@/game/routes/routes';
import { isPreset, PRESET_CHARS_MAX, type Preset } from './preset';

const FORMAT = '1';
/** A character takes up to three bytes, and base64 four characters for those. */
const BODY_CHARS_MAX = 4 * PRESET_CHARS_MAX;

/** FNV-1a. It shows damage on the way, and is no defence against a forger. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const char of text) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

const encode = (text: string) =>
  btoa(String.fromCharCode(...new TextEncoder().encode(text)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

function decode(body: string): string {
  const bytes = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
  return new TextDecoder().decode(Uint8Array.from(bytes, (char) => char.charCodeAt(0)));
}

export function presetPath({ name, options }: Preset): string {
  const body = encode(JSON.stringify({ name, options }));
  return `${PRESET_PATH}#${FORMAT}.${checksum(body)}.${body}`;
}

/** A `damaged` link was cut or changed. A `foreign` one is whole, but not of this version. */
export type LinkFault = 'damaged' | 'foreign';

export function readPresetLink(fragment: string): Preset | LinkFault {
  const [, format, sum, body = ''] = /^#?(\d+)\.(\w+)\.([\w-]+)$/.exec(fragment) ?? [];
  if (format && format !== FORMAT) return 'foreign';
  if (body.length > BODY_CHARS_MAX || sum !== checksum(body)) return 'damaged';
  try {
    const preset: unknown = JSON.parse(decode(body));
    return isPreset(preset) ? { name: preset.name, options: preset.options } : 'foreign';
  } catch {
    return 'foreign';
  }
}
