import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { t } from '../words/t.js';

/** The largest code holds a little more. */
const MOST_BYTES = 2900;

/** A text as a QR code, if it fits in one. Scanners want it dark on light, with a margin. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  if (new TextEncoder().encode(text).length > MOST_BYTES) return null;
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg
      className="qr-code"
      role="img"
      aria-label={t('{label} as a QR code', { label })}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
