import { groupBy } from '@objectsmith/core';
import type { ResolvedObject } from '@objectsmith/registry';
import type { ApprovalRequest, JsonObject } from '@objectsmith/spec';
import { memberOf } from '../requests/member-of.js';
import { objectLabelOf, objectOf, titleOf } from '../requests/object-of.js';
import { powersOf } from '../requests/powers.js';
import { usersIn, type Seated } from '../requests/seats.js';
import { progressOf } from '../requests/tally.js';
import { namesOf } from './names-of.js';
import { payloadsOf, type Reading } from './payloads.js';

type Shown = Pick<ApprovalRequest, 'payload' | 'payload_labels' | 'record_title'>;

/** Requests as a caller sees them, under today's names. */
export async function describeRequests(
  reading: Reading,
  all: readonly Seated[],
): Promise<ApprovalRequest[]> {
  const { environment, store, snapshot, caller, wording } = reading;
  const member = memberOf(environment.accessOf(caller, snapshot));
  const shown = await recordsOf(reading, all);
  const names = await namesOf(
    store,
    all.flatMap(({ request, seats }) => [request.submittedBy, ...usersIn(seats, 'waiting')]),
  );
  return all.map((seated) => {
    const { request, seats } = seated;
    const { terms, tableId } = request;
    const waiting = usersIn(seats, 'waiting');
    // Under `group`, a record shows its requests to those at work in another organization too.
    const isHere = request.organizationId === member.organizationId;
    const object = snapshot.storage.tables.get(tableId)?.object ?? '';
    return {
      id: request.id,
      organization_id: request.organizationId,
      process_name: request.flow,
      process_label: terms.flowLabel,
      step_label: terms.stepLabel,
      flow_run_id: request.runId,
      flow_node_id: request.nodeId,
      object_name: object,
      object_label: wording.text('objects', object, 'label') ?? objectLabelOf(snapshot, tableId),
      record_id: request.recordId,
      ...shown.get(seated),
      submitter_id: request.submittedBy ?? undefined,
      submitter_name: names.get(request.submittedBy),
      status: request.status,
      round: request.round,
      pending_approvers: waiting,
      pending_approver_names: Object.fromEntries(waiting.map((id) => [id, names.get(id) ?? ''])),
      needs_admin: request.needsAdmin,
      decision_progress: progressOf(terms.needs, seats),
      decision_output_defs: terms.outputs,
      lock_record: request.isLocking,
      sla_due_at: request.escalatesAt ?? undefined,
      created_at: request.createdAt,
      completed_at: request.completedAt ?? undefined,
      viewer: powersOf(seated, isHere ? member : { ...member, userId: '', isAdmin: false }),
    };
  });
}

async function recordsOf(reading: Reading, all: readonly Seated[]): Promise<Map<Seated, Shown>> {
  const { environment, snapshot, caller } = reading;
  const access = environment.accessOf(caller, snapshot);
  const { userId, organizationId } = memberOf(access);
  const awaits = ({ request, seats }: Seated): boolean =>
    !access.viewer &&
    request.organizationId === organizationId &&
    usersIn(seats, 'waiting').includes(userId);
  const idsOf = (some: Seated[]): string[] => some.map(({ request }) => request.recordId);
  const shown = new Map<Seated, Shown>();
  for (const [tableId, some] of groupBy(all, ({ request }) => request.tableId)) {
    const object = objectOf(snapshot, tableId);
    if (!object) continue;
    const wanted = { ids: idsOf(some), awaiting: idsOf(some.filter(awaits)) };
    const payloads = await payloadsOf(reading, organizationId, object.name, wanted);
    for (const seated of some) {
      const payload = payloads.get(seated.request.recordId);
      if (payload) shown.set(seated, show(reading, object, payload));
    }
  }
  return shown;
}

function show({ wording }: Reading, object: ResolvedObject, payload: JsonObject): Shown {
  const labels = [...object.fields.values()]
    .filter(({ name }) => Object.hasOwn(payload, name))
    .map((field) => wording.field(object.name, field))
    .map(({ name, label }) => [name, typeof label === 'string' ? label : name] as const);
  return {
    payload,
    payload_labels: Object.fromEntries(labels),
    record_title: titleOf(object, payload),
  };
}
