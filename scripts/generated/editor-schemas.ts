import type { Spec } from '../repo/load-spec.js';
import { toJsonSchema } from '../surface/add-schema.js';

export const EDITOR_SCHEMAS = 'packages/spec/json-schema';

/** A JSON Schema for each type of item, and one for a flat manifest, by path. */
export function editorSchemas(spec: Spec): [path: string, schema: object][] {
  const types = new spec.TypeTable().all;
  const items = types.map(({ type, label, schema }): [string, object] => {
    const json = toJsonSchema(schema, 'input');
    const mayBeNameless = spec.derivedName('', type, {}) !== undefined;
    const required = json.required?.filter((key) => key !== 'name' || !mayBeNameless);
    return [`${EDITOR_SCHEMAS}/${type}.json`, { title: label, ...json, required }];
  });

  const header = toJsonSchema(spec.PackageHeaderSchema, 'input');
  const lists = types.map(({ type, manifestKey }): [string, object] => {
    const item = { $ref: `${type}.json` };
    return [
      manifestKey,
      { type: 'array', items: type === 'view' ? { anyOf: [item, VIEW_CONTAINER] } : item },
    ];
  });
  const properties = { ...header.properties, ...Object.fromEntries(lists) };
  return [
    ...items,
    [`${EDITOR_SCHEMAS}/manifest.json`, { title: 'Manifest', ...header, properties }],
  ];
}

const CONFIG = { $ref: 'view.json#/properties/config' };
const CONFIGS = { type: 'object', additionalProperties: CONFIG };

/** A container is expanded before any Zod schema sees it, so it has none to derive this from. */
const VIEW_CONTAINER = {
  type: 'object',
  properties: { list: CONFIG, listViews: CONFIGS, form: CONFIG, formViews: CONFIGS },
  anyOf: ['list', 'listViews', 'form', 'formViews'].map((key) => ({ required: [key] })),
};
