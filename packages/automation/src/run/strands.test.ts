import { expect, it } from 'vitest';
import { Strands } from './strands.js';

/** Strands whose waits are answered in the order of some names. */
function answering(...order) {
  const [trace, dropped] = [[], []];
  const strands = new Strands(
    async () => {
      const name = order.shift();
      const found = [...strands.waits].find(([, wait]) => wait === name);
      if (!found) throw new Error(`Nothing waits for ${name}`);
      return { place: found[0], answer: name };
    },
    (wait) => dropped.push(wait),
  );
  const branch =
    (...names) =>
    async () => {
      for (const name of names) {
        if (name === 'fail') throw new Error('failed');
        trace.push(`${name}?`);
        trace.push(await strands.park(name));
      }
    };
  return { strands, branch, trace, dropped };
}

it('runs each branch until it waits, and then in the order of the answers', async () => {
  const { strands, branch, trace } = answering('d', 'a', 'c', 'b');
  await strands.fork([branch('a', 'b'), () => strands.fork([branch('c'), branch('d')]), branch()]);
  expect(trace.join(' ')).toBe('a? c? d? d a b? c b');
});

it('drops the other branches of a fork that fails, and no others', async () => {
  const { strands, branch, trace, dropped } = answering('c', 'a');
  const inner = () =>
    strands.fork([branch('b'), branch('fail'), branch('never')]).catch(branch('c'));
  await strands.fork([branch('a'), inner]);
  expect([trace.join(' '), dropped]).toEqual(['a? b? c? c a', ['b']]);
});

it('fails at the top when no answer can be had', async () => {
  const { strands, branch } = answering('other');
  await expect(strands.fork([branch('a'), branch('b')])).rejects.toThrow('Nothing waits for other');
});
