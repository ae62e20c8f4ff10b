import type { Draft, Start } from '@/api/protocol';

export function describeStarts(starts: Start[]): string {
  const values = starts.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (starts.length === 1) return `1 start, worth ${most}`;
  return least === most
    ? `${starts.length} starts, each worth exactly ${most}`
    : `${starts.length} starts, worth ${least} to ${most}`;
}

export function describeDraft({ values, spread }: Draft): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return `Draft spread ${spread}: ${spread === 0 ? `all worth ${most}` : `from ${least} to ${most}`}`;
}
