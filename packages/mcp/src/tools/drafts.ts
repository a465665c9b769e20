import { demandScope, ObjectsmithError } from '@objectsmith/core';
import type { JsonObject, Plan, RouteAnswer } from '@objectsmith/spec';
import type { Api } from '../api.js';
import { mergePatch } from '../arguments/merge-patch.js';
import { Flag, Name, PackageId, Values } from '../arguments/schemas.js';
import { mayUse } from '../may-use.js';
import { defineTool } from '../tool.js';
import { publishDrafts } from './publishing.js';
import { readItem, TypeName } from './reading-metadata.js';

type Draft = RouteAnswer<'listDrafts'>['drafts'][number];

const Force = Flag.describe('Needed for a draft that someone else saved. Ask the user first.');

export const saveDraft = defineTool({
  name: 'save_draft',
  title: 'Save a draft',
  description:
    'Saves a new or changed item of metadata as a draft. Nothing goes live, and only its shape is checked: call plan_drafts next. ' +
    'An object is like {"label": "Van", "fields": {"plate": {"type": "text", "required": true}, "state": {"type": "select", "options": [{"value": "free", "label": "Free"}]}, "depot": {"type": "lookup", "reference": "depot"}}}. ' +
    'Members reach a new object only once a "permission" item allows it. To rename a field and keep its values, give the new one "renamedFrom". To add fields to an object of a package that is not writable, save an "object_extension".',
  route: 'saveMetaItem',
  only: 'draft',
  effect: 'drafts',
  input: {
    packageId: PackageId,
    type: TypeName,
    name: Name.describe('In lower case, with "_" between words.'),
    item: Values.describe('The whole definition. A field or key that it leaves out is removed.'),
    merge: Flag.describe(
      'Takes "item" as changes to an item or draft that exists. Objects merge by key, null removes a key, and a list replaces the whole list.',
    ),
    force: Force,
  },
  async run({ packageId, type, name, item, merge, force }, api) {
    const params = { type, name };
    await draftsAtStake(api, { type, name }, force);
    const present = merge ? await readItem(api, params) : undefined;
    const { answer } = await api.write('saveMetaItem', {
      params,
      query: { mode: 'draft', package: packageId },
      body: present ? mergePatch(present.item, item as JsonObject) : item,
      ifMatch: present?.version,
    });
    const next = 'When all drafts are saved, call plan_drafts.';
    return { packageId, type, name, state: answer.state, version: answer.version, next };
  },
});

export const listDrafts = defineTool({
  name: 'list_drafts',
  title: 'List drafts',
  description:
    'Lists the drafts that wait to be published, and who saved them. A package publishes all of its drafts together.',
  route: 'listDrafts',
  effect: 'reads',
  input: { packageId: PackageId.optional() },
  run: ({ packageId }, api) => api.read('listDrafts', { query: { packageId } }),
});

export const planDrafts = defineTool({
  name: 'plan_drafts',
  title: 'Plan the drafts',
  description:
    "Checks a package's drafts against the live app and its records, and says what publishing them would do. Nothing is written. It gives a reviewUrl, on which a person reads this plan and publishes it.",
  route: 'publishPackageDrafts',
  only: 'plan',
  effect: 'reads',
  input: { packageId: PackageId },
  async run({ packageId: id }, api) {
    // Forced, so that hidden values show as `destructive`, and not as a problem to mend.
    const call = { params: { id }, query: { force: true } };
    const plan = (await api.plan('publishPackageDrafts', call)) as Plan;
    if (plan.items.length + plan.problems.length === 0) {
      return {
        next: 'There is nothing to publish. No draft of this package differs from what is live.',
        plan,
      };
    }
    return {
      reviewUrl: reviewUrlOf(api, id, plan),
      next: nextStep(plan, mayUse(api.access, publishDrafts)),
      plan,
    };
  },
});

export const discardDrafts = defineTool({
  name: 'discard_drafts',
  title: 'Discard drafts',
  description:
    "Deletes one draft for good, or without a type and name all of a package's. What is published stays.",
  route: 'discardPackageDrafts',
  effect: 'drafts',
  input: { packageId: PackageId, type: TypeName.optional(), name: Name.optional(), force: Force },
  async run({ packageId, type, name, force }, api) {
    if (type === undefined && name === undefined) {
      await draftsAtStake(api, { packageId }, force);
      const { answer } = await api.write('discardPackageDrafts', { params: { id: packageId } });
      return { discarded: answer.discarded };
    }
    if (type === undefined || name === undefined) {
      throw new ObjectsmithError(
        'INVALID_REQUEST',
        'Give both the "type" and the "name" of the draft.',
      );
    }
    const drafts = await draftsAtStake(api, { packageId, type, name }, force);
    if (drafts.length === 0) return { discarded: [] };
    await api.write('deleteMetaItem', { params: { type, name }, query: { state: 'draft' } });
    return { discarded: [{ type, name }] };
  },
});

/** The drafts that a call would replace or delete. Nothing brings a draft back, so those of others take `force`. */
async function draftsAtStake(
  api: Api,
  { name, ...query }: { packageId?: string; type?: string; name?: string },
  force = false,
): Promise<Draft[]> {
  const { userId, key } = api.caller;
  demandScope(key, { scope: 'metadata:draft' });
  const { drafts: all } = await api.read('listDrafts', { query });
  const drafts = all.filter((draft) => name === undefined || draft.name === name);
  const others = drafts.filter((draft) => draft.updatedBy !== userId || draft.key?.id !== key?.id);
  if (force || others.length === 0) return drafts;
  throw new ObjectsmithError(
    'INVALID_REQUEST',
    'Nothing was done: someone else has saved a draft here, and no undo brings a draft back. Read it with get_metadata. If the user agrees, repeat the call with force: true.',
    { details: { drafts: others } },
  );
}

/** The link opens nothing by itself. Its digest lets Studio tell the reader if the drafts have changed since. */
function reviewUrlOf({ parts }: Api, packageId: string, { digest }: Plan): string {
  return `${parts.baseUrl()}/packages/${encodeURIComponent(packageId)}/review?plan=${digest}`;
}

function nextStep({ problems, destructive }: Plan, mayPublish: boolean): string {
  if (problems.length > 0) {
    return 'This cannot be published yet. Mend the problems with save_draft, and plan again.';
  }
  const loss = destructive
    ? 'This hides or overwrites stored values: see "storage". If you did not mean that, mend the drafts. Otherwise tell the user. '
    : '';
  return `${loss}Read the warnings, and give the user the reviewUrl${mayPublish ? ', or call publish_drafts' : ''}.`;
}
