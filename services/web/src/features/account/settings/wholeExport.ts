import type { Export } from '@/api/protocol';

/** The server hands an account's data out in parts, each with a slice of every list. */
export async function wholeExport(partAt: (offset: number) => Promise<Export>) {
  const { next: second, ...whole } = await partAt(0);
  for (let next = second; next !== null;) {
    const part = await partAt(next);
    for (const [name, list] of Object.entries(whole)) {
      if (Array.isArray(list))
        (list as unknown[]).push(...(part[name as keyof Export] as unknown[]));
    }
    next = part.next;
  }
  return whole;
}
