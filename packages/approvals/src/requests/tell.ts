import { activeMembers, ROLE_PREFIX, USERS } from '@objectsmith/identity';
import type { Scene } from '../scene.js';
import type { RequestRow } from '../tables.js';
import { objectLabelOf, objectOf, titleOf } from './object-of.js';
import { openRecords } from './open-records.js';

export const ADMINS = ['owner', 'admin'].map((role) => ROLE_PREFIX + role);

/** What all notices about approvals have in common. */
export const NOTICE = { channels: ['inbox', 'email'], topic: 'approval' } as const;

/** What is said, with the name of the user who says it. */
export interface Remark {
  doneBy?: string | null;
  comment?: string | null;
}

/** Tells members of a request, in the inbox and by mail. `headline` follows the name of its record. Gives their number. */
export async function tell(
  scene: Scene,
  request: RequestRow,
  recipients: readonly string[],
  headline: string,
  { doneBy, comment }: Remark = {},
): Promise<number> {
  const others = recipients.filter((id) => id !== doneBy);
  if (others.length === 0) return 0;
  const { transaction: store, snapshot, engine } = scene;
  const { id, organizationId, tableId, recordId, terms } = request;
  const object = objectOf(snapshot, tableId);
  const [record] = object
    ? await openRecords({ engine, store, snapshot }, organizationId, object.name, [recordId])
    : [];
  const title = object && record && titleOf(object, record);
  const subject = objectLabelOf(snapshot, tableId) + (title ? ` "${title}"` : '');
  const author = doneBy ? await store.table(USERS).first({ id: doneBy }) : undefined;
  const said = author && (comment ? `${author.name}: ${comment}` : `By ${author.name}.`);
  return scene.notifier.send(scene, {
    ...NOTICE,
    organizationId,
    recipients: others,
    content: {
      title: `${subject} ${headline}`,
      body: [terms.stepLabel, said ?? comment].filter(Boolean).join('\n'),
    },
    actionUrl: `/approvals/${id}`,
    source: object && { object: object.name, id: recordId },
  });
}

/** The submitter, as a list that is empty once they have no access. */
export async function submitterOf(
  { transaction }: Scene,
  { organizationId, submittedBy }: RequestRow,
): Promise<string[]> {
  return submittedBy ? activeMembers(transaction, organizationId, { userId: submittedBy }) : [];
}
