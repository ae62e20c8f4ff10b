import { readStored, writeStored } from '@/ui/stored';
import { randomText } from './randomText';

/** Random text that is made when it is first asked for, and then kept under the key. */
export function storedSecret(key: string): string {
  const held = readStored(key);
  if (held) return held;
  const secret = randomText();
  writeStored(key, secret);
  return secret;
}
