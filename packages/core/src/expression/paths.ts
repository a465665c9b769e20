import type { Expression, FieldRead } from './parse-expression.js';

/** A field and the keys behind it, as in `firm.owner.name`. Only a schema tells a lookup from a JSON field. */
export interface Path {
  of: FieldRead['of'];
  names: string[];
  /** Where each name starts in the source. */
  places: number[];
}

/** The path that a node is, if it is one. A field by itself is the shortest. */
export function pathOf(node: Expression): Path | undefined {
  if (node.kind === 'field') return { of: node.of, names: [node.name], places: [node.at] };
  if (node.kind !== 'call' || node.name !== '[]') return undefined;
  const [container, key] = node.args;
  const path = container && pathOf(container);
  if (!path || key?.kind !== 'literal' || typeof key.value !== 'string') return undefined;
  return { of: path.of, names: [...path.names, key.value], places: [...path.places, key.at ?? 0] };
}

/** Every path that an expression reads, each at its full length. */
export function pathsIn(node: Expression): Path[] {
  const path = pathOf(node);
  if (path) return [path];
  return 'args' in node ? node.args.flatMap(pathsIn) : [];
}
