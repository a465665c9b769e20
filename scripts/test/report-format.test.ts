import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatSurface } from '../surface/format-surface.js';
import { parseSurface } from '../surface/parse-surface.js';
import { childOf, Surface } from '../surface/surface.js';
import { SCRIPTS } from './support/temp-repo.js';

const word = fc.constantFrom(
  ...[
    'a',
    'a-long-key-that-fills-the-line',
    'b:',
    '(0)',
    '"x, y"',
    'x,',
    '{',
    '}',
    '|',
    '=',
    '<>',
    '',
  ],
);
const { tree } = fc.letrec((tie) => ({
  tree: fc.record({
    flow: fc.constantFrom('<-', '->', '<>'),
    members: fc.array(fc.oneof(word, fc.constantFrom('true', 'false', 'boolean')), {
      minLength: 1,
      maxLength: 3,
    }),
    children: fc.oneof(
      { maxDepth: 3 },
      fc.constant([]),
      fc.array(fc.tuple(word, tie('tree')), { maxLength: 3 }),
    ),
  }),
}));

it('reads back every surface that it writes, repeats included', () => {
  let shared = 0;
  fc.assert(
    fc.property(tree, tree, (first, second) => {
      const surface = new Surface();
      const add = (path, { flow, members, children }) => {
        surface.add(path, flow, ...members);
        for (const [key, child] of children) add(childOf(path, key), child);
      };
      const both = { ...second, children: [...second.children, ['first', first]] };
      add('GET /first', first);
      add('both', both);
      add('again', { ...first, children: [['both', both]] });
      const text = formatSurface(surface);
      if (text.includes(' = ')) shared++;
      expect(parseSurface(text).places).toEqual(surface.places);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(shared).toBeGreaterThan(50);
});

it.each(['routes', 'exports/spec'])('writes api/%s.txt again as it reads it', (name) => {
  const text = readFileSync(join(SCRIPTS, `../api/${name}.txt`), 'utf8');
  expect(formatSurface(parseSurface(text))).toBe(text.replace(/^#.*\n/, ''));
});

it('refuses a line that a merge has damaged', () => {
  expect(() => parseSurface('<<<<<<< HEAD\n')).toThrow('malformed: <<<<<<< HEAD');
});
