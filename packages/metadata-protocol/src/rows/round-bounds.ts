interface Bounds {
  min?: number | undefined;
  max?: number | undefined;
}

/**
 * A field's bounds, each moved inward until all its digits but the first are zeros. Whether values fit those tells only
 * the first digit of the lowest and of the highest. None moves past the bound `before`, which the values keep already.
 */
export function roundInward({ min, max }: Bounds, before: Bounds = {}): Bounds {
  return {
    min: min === undefined ? min : 0 - roundDown(-min, -(before.min ?? -Infinity)),
    max: max === undefined ? max : roundDown(max, before.max ?? Infinity),
  };
}

/** The same bounds, moved outward. A value beyond those is certain to be refused. */
export function roundOutward({ min, max }: Bounds): Bounds {
  return {
    min: min === undefined ? min : roundDown(min),
    max: max === undefined ? max : 0 - roundDown(-max),
  };
}

function roundDown(bound: number, before = Infinity): number {
  const [digits = '', exponent = ''] = bound.toExponential().split('e');
  const first = Number.parseInt(digits) - (bound < 0 && digits.includes('.') ? 1 : 0);
  return Math.max(Number(`${first}e${exponent}`), before <= bound ? before : -Infinity);
}
