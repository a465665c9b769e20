/**
 * Where a value may hold records. Each entry is a way into the value, of keys and of `*` for the
 * members of a list, with the object whose record may lie at its end. A way without one leads to a plain value.
 */
export type Shape = readonly { way: readonly string[]; object?: string }[];

/** The step from a list to its members. */
export const MEMBERS = '*';

/** Past these, a value that is nested in itself over and over is not followed. */
const [DEEPEST, WIDEST] = [6, 500];

export function recordOf(object: string): Shape {
  return [{ way: [], object }];
}

/** A value that may be any of some. */
export function anyOf(shapes: readonly Shape[]): Shape {
  const distinct = new Map(shapes.flat().map((entry) => [JSON.stringify(entry), entry]));
  return [...distinct.values()].slice(0, WIDEST);
}

/** A map or a list that has a value at one step. */
export function holding(step: string, shape: Shape): Shape {
  const inner = shape.filter(({ way }) => way.length < DEEPEST);
  return [{ way: [step] }, ...inner.map((entry) => ({ ...entry, way: [step, ...entry.way] }))];
}

/** What a value has at one step. */
export function inside(shape: Shape, step: string): Shape {
  return shape.flatMap((entry) =>
    entry.way[0] === step ? [{ ...entry, way: entry.way.slice(1) }] : [],
  );
}

/** The objects of which a value may be a record. */
export function objectsOf(shape: Shape): string[] {
  return shape.flatMap(({ way, object }) => (way.length === 0 ? (object ?? []) : []));
}
