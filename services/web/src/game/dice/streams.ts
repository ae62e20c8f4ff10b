// The random numbers of a match, worked out from its secret and its nonces as
// docs/players/chance.md says.
import { chacha20orig } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const KEY_PREFIX = 'hexmoot/chance/1:';
const BLOCK_BYTES = 64;
const WORD_VALUES = 2 ** 32;

/** Each use of chance has a stream of its own, so that none shifts another. */
const STREAMS = { dice: 0, decks: 1, steals: 2, seats: 3, eventDie: 4, mist: 5, battles: 6 };

export interface Seed {
  /** In hex. */
  secret: string;
  nonces: string[];
}

/** Gives the next number from 0 up to, but not including, `bound`. */
export type Stream = (bound: number) => number;

export const commitmentOf = (secret: string) => bytesToHex(sha256(hexToBytes(secret)));

function keyOf({ secret, nonces }: Seed): Uint8Array {
  // Hex digits sort as their bytes do. JavaScript's own order, by UTF-16 units, does not.
  const sorted = nonces.map((nonce) => bytesToHex(utf8ToBytes(nonce))).sort();
  const digests = sorted.map((nonce) => sha256(hexToBytes(nonce)));
  return sha256(concatBytes(utf8ToBytes(KEY_PREFIX), hexToBytes(secret), ...digests));
}

function* wordsOf(key: Uint8Array, stream: number): Generator<number, never> {
  const nonce = Uint8Array.of(stream, 0, 0, 0, 0, 0, 0, 0);
  for (let block = 0; ; block++) {
    const bytes = chacha20orig(key, nonce, new Uint8Array(BLOCK_BYTES), undefined, block);
    const words = new DataView(bytes.buffer, bytes.byteOffset);
    for (let at = 0; at < BLOCK_BYTES; at += 4) yield words.getUint32(at, true);
  }
}

export function streamOf(seed: Seed, use: keyof typeof STREAMS): Stream {
  const words = wordsOf(keyOf(seed), STREAMS[use]);
  return (bound) => {
    // A word from here up would favour the small results.
    const fairWords = WORD_VALUES - (WORD_VALUES % bound);
    for (;;) {
      const word = words.next().value;
      if (word < fairWords) return word % bound;
    }
  };
}

/** An empty pile gives nothing, but uses up a number as any other does. */
export const pickFrom = <Item>(pile: readonly Item[], stream: Stream): Item | undefined =>
  pile[stream(Math.max(1, pile.length))];
