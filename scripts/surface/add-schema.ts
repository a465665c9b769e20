import { z } from 'zod';
import { ABSENT, childOf, type Surface } from './surface.js';

type Node = z.core.JSONSchema.JSONSchema;

/** The member of a key that is refused with advice. */
export const TOMBSTONE = 'tombstone';

/**
 * A Zod schema as JSON Schema. A tombstone is a key declared as `z.never('Write … instead.').optional()`;
 * it comes out as deprecated, with that message as its description.
 */
export function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): Node {
  return z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      if (zodSchema._zod.def.type !== 'never') return;
      const description = z.safeParse(zodSchema, 0).error?.issues[0]?.message;
      if (description?.startsWith('Invalid input')) return;
      Object.assign(jsonSchema, { deprecated: true, description });
    },
  });
}

/** Adds every place of a schema at and below a path. */
export function addSchema(
  surface: Surface,
  top: string,
  flow: '<-' | '->',
  schema: z.ZodType,
): void {
  const root = toJsonSchema(schema, flow === '<-' ? 'input' : 'output');

  /** The options of a union. A schema inside itself is not opened again. */
  function optionsOf(node: unknown, opened: Set<string>): Node[] {
    if (typeof node !== 'object' || node === null) return [];
    const { $ref, anyOf, oneOf, allOf } = node as Node;
    if ($ref !== undefined) {
      if (opened.has($ref)) return [{ type: 'object' }];
      opened.add($ref);
      return optionsOf(root.$defs?.[$ref.replace('#/$defs/', '')] ?? root, opened);
    }
    return (anyOf ?? oneOf ?? allOf)?.flatMap((each) => optionsOf(each, opened)) ?? [node as Node];
  }

  function add(path: string, nodes: unknown[], openedAbove: ReadonlySet<string>): void {
    const opened = new Set(openedAbove);
    const options = [...new Set(nodes)].flatMap((node) => optionsOf(node, opened));
    if (options.length === 0) return;
    surface.add(path, flow, ...options.flatMap(membersOf));

    const objects = options.filter(({ type }) => type === 'object');
    for (const key of new Set(objects.flatMap(({ properties = {} }) => Object.keys(properties)))) {
      const values = objects.map(({ properties }) => properties?.[key]);
      add(childOf(path, key), values, opened);
      if (!objects.every(({ required }) => required?.includes(key))) {
        surface.add(childOf(path, key), flow, ABSENT);
      }
    }
    const values = objects.map(({ additionalProperties }) => additionalProperties);
    add(childOf(path, '*'), values, opened);
    const items = options.flatMap(({ items, prefixItems }) => [items, prefixItems].flat());
    add(childOf(path, '[]'), items, opened);
  }

  add(top, [root], new Set());
}

function membersOf(node: Node): string[] {
  if (node.not) return [node.deprecated ? TOMBSTONE : 'never'];
  const values = node.enum ?? (node.const === undefined ? undefined : [node.const]);
  return values?.map((value) => JSON.stringify(value)) ?? [node.type ?? 'unknown'].flat();
}
