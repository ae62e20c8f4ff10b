import { useMemo } from 'react';
import { encode } from 'uqr';

/** The clear margin that a scanner needs, in the code's own squares. */
const QUIET_ZONE = 4;

/** Dark on white in both themes, as not every camera reads the reverse. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
    const rows = data.map((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, squares: rows.flat().join('') };
  }, [text]);
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} fill="var(--ink)" />
    </svg>
  );
}
