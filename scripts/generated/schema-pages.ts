import type { Spec } from '../repo/load-spec.js';
import type { Repo } from '../repo/repo.js';
import { describedKeys } from './described-keys.js';
import { KeyComments } from './key-comments.js';
import { keyList } from './key-list.js';
import { code, page, table } from './markdown.js';
import type { Names, Schema } from './schema-words.js';

type Name = [Schema, string];

const FIELD = '[field](field-types.md#keys)';
const COMMON_KEYS = ['name', 'label', 'description', '_lock'];

function namesOf(spec: Spec, ...more: Name[]): Names {
  return new Map([
    [spec.JsonSchema, 'any JSON'],
    [spec.JsonObjectSchema, 'JSON object'],
    [spec.ExpressionSchema, 'expression'],
    [spec.FieldSchema.shape.type, '[field type](field-types.md)'],
    ...more,
  ] satisfies Name[]);
}

export function fieldTypesPage(repo: Repo, spec: Spec): string {
  const described = describedKeys(repo, 'TRAITS');
  const rows = spec.FIELD_TYPES.map((type) => {
    const { label, keys, needs } = spec.fieldTraits({ type });
    const own = keys.map((key) => (key === needs ? `**${code(key)}**` : code(key)));
    return [code(type), label, described.get(type)?.text ?? '', own.join(', ')];
  });
  return page(
    'Field types',
    "A field's `type` says what it holds. The last column has the keys that only some types take, with the required one in bold.",
    table(['Type', 'In Studio', 'Holds', 'Keys'], rows),
    '## Keys',
    keyList(spec.FieldSchema, KeyComments.of(repo, 'FieldDefinition'), { names: namesOf(spec) }),
  );
}

export function metadataTypesPage(repo: Repo, spec: Spec): string {
  const described = describedKeys(repo, 'DEFINITION_SCHEMAS');
  const comments = KeyComments.of(repo, 'Definitions');
  const names = namesOf(spec, [spec.FieldSchema, FIELD]);
  const types = new spec.TypeTable().all;
  const rows = types.map(({ type, manifestKey, storedOnly, allowRuntimeCreate, allowOverlay }) => [
    storedOnly ? code(type) : `[${code(type)}](#${type})`,
    code(manifestKey),
    ...[!storedOnly, allowRuntimeCreate, allowOverlay].map((flag) => (flag ? 'Yes' : 'No')),
  ]);
  return page(
    'Metadata types',
    'A [package](package-format.md) holds items of these types. One that does not run is only stored and served.',
    table(
      ['Type', 'In a manifest', 'Runs', 'Can be created at run time', 'Takes an overlay'],
      rows,
    ),
    `Besides the keys below, every item takes these: ${COMMON_KEYS.map(code).join(', ')}. A map is a JSON object whose keys are names that you choose.`,
    '## The manifest',
    keyList(spec.PackageHeaderSchema, KeyComments.of(repo, 'PackageHeader'), { names }),
    ...types
      .filter(({ storedOnly }) => !storedOnly)
      .flatMap(({ type, schema }) => [
        `## ${type}`,
        described.get(type)?.text ?? '',
        keyList(schema, comments.at(type), { names, without: COMMON_KEYS }),
      ]),
  );
}

export function flowNodesPage(repo: Repo, spec: Spec): string {
  const described = describedKeys(repo, 'NODE_CONFIGS');
  const comments = KeyComments.of(repo, 'NodeConfigs');
  const { nodes, edges } = spec.RegionSchema.shape;
  const names = namesOf(
    spec,
    [spec.RegionSchema, '`{nodes, edges}`'],
    [nodes, "as a flow's"],
    [edges, "as a flow's"],
  );
  return page(
    'Flow nodes',
    'Each node of a flow is `{id, type, config}`. These are the types, with the keys of their `config`. What a node gives goes\ninto the variable that its `outputVariable` names.',
    ...Object.entries(spec.NODE_CONFIGS).flatMap(([type, schema]) => [
      `## ${type}`,
      described.get(type)?.text ?? '',
      keyList(schema, comments.at(type), { names }),
    ]),
  );
}
