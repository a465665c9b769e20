import { z } from 'zod';
import { DryRun, Flag, Name, PackageId } from '../arguments/schemas.js';
import { defineTool } from '../tool.js';

const Message = z.string().optional().describe("A sentence for the package's history.");

export const publishDrafts = defineTool({
  name: 'publish_drafts',
  title: 'Publish the drafts',
  description:
    "Puts all of a package's drafts live for every user, as one commit. It is refused unless they are still what plan_drafts showed.",
  route: 'publishPackageDrafts',
  effect: 'changes',
  input: {
    packageId: PackageId,
    digest: Name.describe('The digest of the plan, from plan_drafts.'),
    message: Message,
    force: Flag.describe('Needed for a plan that is destructive. Ask the user first.'),
  },
  async run({ packageId: id, digest, message, force }, api) {
    const call = { params: { id }, query: { ifDigest: digest, force }, body: { message } };
    const { commitId, outcome, published } = (await api.write('publishPackageDrafts', call)).answer;
    return { commitId, outcome, published };
  },
});

export const revertCommit = defineTool({
  name: 'revert_commit',
  title: 'Revert a commit',
  description:
    'Undoes a publish. Values that it hid come back, and what it added is hidden with its data. Later commits stay.',
  route: 'revertCommit',
  effect: 'changes',
  input: {
    packageId: PackageId,
    commitId: Name.describe('From publish_drafts.'),
    message: Message,
    dryRun: DryRun,
  },
  async run({ packageId: id, commitId, message, dryRun }, api) {
    const call = { params: { id, commitId }, body: { message } };
    if (dryRun) return { dryRun, plan: await api.plan('revertCommit', call) };
    const { revertCommitId, reverted } = (await api.write('revertCommit', call)).answer;
    return { commitId: revertCommitId, reverted };
  },
});
