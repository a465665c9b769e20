import { expect, it } from 'vitest';
import { killAtSteps, killUnderLoad, rehearse } from '../support/crashes.js';
import { ONLINE } from '../support/online.js';

// A few of the kills that `npm run soak` makes.

it('leaves a publish wholly undone or wholly done, on either side of its commit', async () => {
  const rehearsal = await rehearse('publish');
  const last = rehearsal.steps.findLastIndex((step) => /^update .sys_environment/.test(step)) + 1;
  expect(await killAtSteps([last, rehearsal.steps.length], rehearsal)).toEqual(['before', 'after']);
});

it.each(['install', 'uninstall', 'rewind'])(
  'leaves nothing where it is killed halfway: %s',
  async (change) => {
    const rehearsal = await rehearse(change);
    expect(await killAtSteps([rehearsal.steps.length >> 1], rehearsal)).toEqual(['before']);
  },
);

it('leaves the old schema whole where an online change is killed with its index built, and clears up', async () => {
  const rehearsal = await rehearse('publish', ONLINE);
  const built = rehearsal.steps.findIndex((step) => /^create table/.test(step)) + 1;
  expect(await killAtSteps([built], rehearsal)).toEqual(['before']);
});

it('keeps every acknowledged write of a process that is killed under load', async () => {
  expect(await killUnderLoad([150])).toBeGreaterThan(2);
});
