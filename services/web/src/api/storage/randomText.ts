/** 128 random bits in hex. `crypto.randomUUID` is missing on a plain-HTTP address of a home network. */
export function randomText(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
