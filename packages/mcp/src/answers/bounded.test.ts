import { expect, it } from 'vitest';
import { ANSWER_BYTES, bounded, bytesOf, CUT, holdsCut, partOf } from './bounded.js';

/** Puts a value together again, as a model would: by asking for each part that a cut names. */
function whole(answer, value) {
  if (typeof value !== 'object' || value === null) return value;
  const rest = (cut) => {
    const next = partOf(answer, /part: "(.*)"/.exec(cut[CUT])[1]);
    expect(bytesOf(next)).toBeLessThanOrEqual(ANSWER_BYTES);
    return whole(answer, next.value);
  };
  if (Array.isArray(value)) {
    return value.flatMap((each) =>
      each?.[CUT]?.includes('members') ? rest(each) : [whole(answer, each)],
    );
  }
  if (value[CUT]?.includes('characters')) return value.start + rest(value);
  const { [CUT]: cut, ...shown } = value;
  const members = Object.entries(shown).map(([key, each]) => [key, whole(answer, each)]);
  return { ...Object.fromEntries(members), ...(cut && rest(value)) };
}

const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const nested = (depth) =>
  depth === 0 ? 'x'.repeat(50_000) : { ['k'.repeat(100)]: [nested(depth - 1)] };

it.each(
  Object.entries({
    'a long text': { id: 1, text: '😀"\n\u0001é'.repeat(9000) },
    'many members': { total: 9000, list: times(9000, (at) => ({ at })) },
    'many odd keys': {
      map: Object.fromEntries(times(3000, (at) => [`a/b@${at}`, 'x'.repeat(20)])),
    },
    'large members': {
      list: times(14, (at) => ({ at, 'a b': 'é'.repeat(4000), n: times(900, Number) })),
    },
    'a deep value': nested(25),
  }),
)('cuts %s to fit, says so, and gives all of the rest', (_, answer) => {
  const cut = bounded(answer, true);
  const { incomplete, ...shown } = cut;
  expect(bytesOf(cut)).toBeLessThanOrEqual(ANSWER_BYTES);
  expect([incomplete, holdsCut(cut)]).toEqual([expect.stringContaining('not whole'), true]);
  expect(whole(answer, shown)).toEqual(answer);
});

it('leaves an answer that fits as it is, and never asks for a write to be repeated', () => {
  const answer = { text: 'x'.repeat(ANSWER_BYTES - 11) };
  expect(bounded(answer, true)).toBe(answer);
  const cut = bounded({ ...answer, changeId: 'c1' }, false);
  expect([cut.changeId, cut.text[CUT]]).toEqual(['c1', expect.not.stringContaining('repeat')]);
});

it.each(['text', '/nothing', '/text/0', '/constructor'])('has no part %s', (part) => {
  expect(() => partOf({ text: 'abc' }, part)).toThrow(/no such part/);
});
