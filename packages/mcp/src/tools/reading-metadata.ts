import { holds, ObjectsmithError } from '@objectsmith/core';
import type { ItemKey, RouteAnswer } from '@objectsmith/spec';
import { z } from 'zod';
import type { Api } from '../api.js';
import { Name, PackageId } from '../arguments/schemas.js';
import { defineTool } from '../tool.js';

export const TypeName = Name.describe(
  'A type of metadata: object, view, app, flow, permission, dashboard and so on.',
);

const EXPRESSIONS =
  'Conditions and formulas are CEL over the names of fields, as in: status != "solved" && due < today()';

export const listMetadata = defineTool({
  name: 'list_metadata',
  title: 'List metadata',
  description: 'Names the published items of a type, of a package, or both.',
  route: 'listMetaItems',
  effect: 'reads',
  input: { type: TypeName.optional(), packageId: PackageId.optional() },
  async run({ type, packageId }, api) {
    if (type !== undefined) {
      const { items } = await api.read('listMetaItems', {
        params: { type },
        query: { package: packageId },
      });
      return {
        items: items.map(({ name, label, _packageId }) => ({ name, label, packageId: _packageId })),
      };
    }
    if (packageId !== undefined) return api.read('listPackageItems', { params: { id: packageId } });
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'Give a "type", such as "view", or a "packageId".',
    );
  },
});

export const getMetadata = defineTool({
  name: 'get_metadata',
  title: 'Read metadata',
  description:
    'Gives the definition of an item, in the form that save_draft takes. Read one of the same type before you write your own.',
  route: 'getMetaItem',
  effect: 'reads',
  input: {
    type: TypeName,
    name: Name,
    state: z
      .enum(['draft', 'published'])
      .optional()
      .describe('By default, its draft if it has one.'),
  },
  run: ({ type, name, state }, api) => readItem(api, { type, name }, state),
});

export const describeMetadataType = defineTool({
  name: 'describe_metadata_type',
  title: 'Describe a type of metadata',
  description: 'Gives the JSON Schema of a type of metadata. Without a type, it lists the types.',
  route: 'listMetaTypes',
  effect: 'reads',
  input: {
    type: TypeName.optional(),
    node: Name.optional().describe('A type of flow node, to get the schema of its config instead.'),
  },
  async run({ type, node }, api) {
    if (node !== undefined) {
      return named((await api.read('listNodeTypes')).actions, node, 'type of flow node');
    }
    const { entries } = await api.read('listMetaTypes');
    if (type === undefined) {
      return {
        types: entries.map((each) => ({ type: each.type, canBeDrafted: each.allowRuntimeCreate })),
      };
    }
    const { schema } = named(entries, type, 'metadata type');
    const takesNodes = type === 'flow' && holds(api.access, 'manage_metadata');
    const nodes = takesNodes ? (await api.read('listNodeTypes')).actions : undefined;
    return { type, note: EXPRESSIONS, nodeTypes: nodes?.map((each) => each.type), schema };
  },
});

/** An item in one of its states. By default that is its draft, if there is one that the caller may read. */
export async function readItem(
  api: Api,
  params: ItemKey,
  wanted?: 'draft' | 'published',
): Promise<RouteAnswer<'getMetaItem'> & { state: string }> {
  const state = wanted ?? ((await hasDraft(api, params)) ? 'draft' : 'published');
  const query = { state: state === 'draft' ? state : 'active' };
  return { state, ...(await api.read('getMetaItem', { params, query })) };
}

async function hasDraft(api: Api, { type, name }: ItemKey): Promise<boolean> {
  if (!holds(api.access, 'manage_metadata')) return false;
  const { drafts } = await api.read('listDrafts', { query: { type } });
  return drafts.some((draft) => draft.name === name);
}

function named<Entry extends { type: string }>(
  entries: Entry[],
  type: string,
  what: string,
): Entry {
  const entry = entries.find((each) => each.type === type);
  if (entry) return entry;
  const types = entries.map((each) => each.type);
  const hint = ` There are: ${types.join(', ')}.`;
  throw new ObjectsmithError('RESOURCE_NOT_FOUND', `There is no ${what} "${type}".${hint}`);
}
