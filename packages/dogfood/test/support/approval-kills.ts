import { expect } from 'vitest';
import { boot } from './app.js';
import { CLAIMS, expectOutcome, pendingFor, requestsOf, tryTo } from './approvals.js';
import { DYING } from './crashes.js';
import { startNode } from './nodes.js';
import { ONLINE } from './online.js';

/**
 * Kills a server at each statement of a run that pauses for approval, and then at each of a decision with the rest of its
 * run. Whenever that was, the request is there once, its record agrees with it, and it can be finished. Gives the kills.
 */
export async function killApprovals(phase) {
  const app = await boot();
  const [ann, bob] = [await app.member(), await app.member()];
  const review = structuredClone(CLAIMS.flows[0]);
  // Started by hand, its pause is the work of a request.
  review.nodes[0].config = { objectName: 'claim' };
  await app.operator.createPackage({ ...CLAIMS, flows: [review] });
  const begin = (api, id, headers?) =>
    api.send('POST', '/automation/review/trigger', { objectName: 'claim', recordId: id }, headers);

  for (let step = 1; ; step++) {
    const { id } = await app.operator.create('claim', { owner_id: ann.id, reviewers: [bob.id] });
    if (phase === 'decision') await begin(app.operator, id);
    const [open] = await requestsOf(bob, `recordId=${id}`);
    await app.runtime.close();
    // With these settings the statements of all connections count.
    const node = await startNode(app.folder, { ...DYING, ...ONLINE });
    const dying = { 'x-die-at': String(step) };
    const [{ status }] = await Promise.allSettled([
      open
        ? node.as(bob.token).send('POST', `/approvals/requests/${open.id}/approve`, {}, dying)
        : begin(node.as(app.operator.token), id, dying),
    ]);
    await node.stop('SIGKILL');
    // The dead node's claim on the run need not be waited out.
    app.sql("update sys_job set due_at = '2000-01-01T00:00:00.000Z'");
    await app.restart();

    if (!open) {
      const runs = app.sql('select id from sys_flow_run where finished_at is null');
      if (runs.length === 0) await begin(app.operator, id);
      await pendingFor(bob, id);
    }
    const [request, ...others] = await requestsOf(bob, `recordId=${id}`);
    const isPending = request.status === 'pending';
    expect([others, (await ann.read('claim', id)).state]).toEqual([[], request.status]);
    if (isPending) {
      expect(await ann.verdict('PATCH', `/data/claim/${id}`, { name: 'x' })).toBe(
        '409 RECORD_LOCKED',
      );
    }
    expect(await tryTo(bob, 'approve', request)).toBe(isPending ? '200' : '409 RESOURCE_CONFLICT');
    await expectOutcome(ann, request, 'yes', 'approved');
    const trail = (await bob.get(`/approvals/requests/${request.id}/actions`)).data;
    expect(trail.map(({ action }) => action)).toEqual(['submit', 'approve']);
    if (status === 'fulfilled') return step - 1;
  }
}
