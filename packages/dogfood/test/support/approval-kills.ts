import { expect } from 'vitest';
import { boot } from './app.js';
import { CLAIMS, expectOutcome, pendingFor, requestsOf, tryTo } from './approvals.js';
import { ONLINE } from './online.js';
import { freeJobs, victimOf } from './victim.js';

/**
 * Kills a server at each statement of a run that pauses for approval, and then at each of a decision with the rest of its
 * run. Whenever that was, the request is there once, its record agrees with it, and it can be finished. Gives the kills.
 */
export async function killApprovals(phase, steps) {
  const app = await boot();
  const [ann, bob] = [await app.member(), await app.member()];
  const review = structuredClone(CLAIMS.flows[0]);
  // Started by hand, its pause is the work of a request.
  review.nodes[0].config = { objectName: 'claim' };
  await app.operator.createPackage({ ...CLAIMS, flows: [review] });
  const begin = (api, id, headers?) =>
    api.send('POST', '/automation/review/trigger', { objectName: 'claim', recordId: id }, headers);

  // With these settings the statements of all connections count.
  const victim = await victimOf(app, ONLINE);
  let kills = 0;
  for (const step of steps) {
    const { id } = await app.operator.create('claim', { owner_id: ann.id, reviewers: [bob.id] });
    if (phase === 'decision') await begin(app.operator, id);
    const [open] = await requestsOf(bob, `recordId=${id}`);
    const { hasDied } = await victim.dieAt(step, (dying) =>
      open
        ? bob.ok('POST', `/approvals/requests/${open.id}/approve`, {}, dying)
        : begin(app.operator, id, dying),
    );
    freeJobs(app);
    await victim.start();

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
    if (!hasDied) break;
    kills++;
  }
  await victim.kill();
  return kills;
}
