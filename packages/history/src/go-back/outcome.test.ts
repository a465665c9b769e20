import { expect, it } from 'vitest';
import { Course, outcomeOf } from './outcome.js';

const version = (text) =>
  text === '-' ? null : { values: { a: text[0], b: text[1] }, inputs: {} };

/** `life` has a record's versions, oldest first. `!` marks one that was made by a write to take back. */
function outcome(life) {
  const [course, versions] = [new Course(), life.split(' ')];
  for (let at = versions.length - 1; at > 0; at--) {
    const [before, after] = [versions[at - 1], versions[at]].map((each) =>
      version(each.replace('!', '')),
    );
    const action = before ? (after ? 'update' : 'delete') : 'create';
    const step = {
      entry: { action, cause: 'request' },
      before,
      after,
      isLast: at === versions.length - 1,
    };
    course.add(step, versions[at].endsWith('!') ? 'undone' : 'other');
  }
  const { write, conflicts } = outcomeOf(course, ['a', 'b'], new Set());
  return [write?.kind, write?.values, conflicts.flatMap(({ fields }) => fields)];
}

it.each([
  ['00 10! 20!', 'putBack', { a: '0' }, []],
  ['00 10! 11 21!', 'putBack', { a: '0' }, []],
  ['00 10! 20 30!', 'putBack', { a: '0' }, ['a']],
  ['00 10! 20 21!', 'putBack', { a: '0', b: '0' }, ['a']],
  ['00 10! 00 50!', 'putBack', { a: '0' }, []],
  ['00 10! 11 -!', 'revive', { a: '0', b: '1' }, []],
  ['00 10! 20 -!', 'revive', { a: '0', b: '0' }, ['a']],
  ['- 00! 01 11!', 'remove', undefined, ['b']],
  ['00 10! -! 55 56!', 'putBack', { b: '5' }, []],
])('takes the marked writes out of %s', (life, ...expected) => {
  expect(outcome(life)).toEqual(expected);
});
