import { toJson } from '@objectsmith/spec';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { crm } from '../../../../examples/help-desk/crm/package.js';
import { desk } from '../../../../examples/help-desk/desk/package.js';
import { bootShared } from '../support/app.js';
import { flow, output, trigger } from '../support/flows.js';
import { awkwardText, fuzz, json, mutated, oneOf, survives } from '../support/fuzz.js';

const app = await bootShared({ config: { packages: [crm] } });
const api = app.operator;

it('plans or refuses any damaged manifest', async () => {
  const outcomes = new Set();
  await fuzz(150, mutated(toJson(desk)), async (manifest) => {
    const { body } = await survives(api, 'POST', '/marketplace/install-local?dryRun=true', {
      manifest,
    });
    outcomes.add(body.success && body.data.plan.problems.length === 0);
  });
  expect(outcomes).toEqual(new Set([true, false]));
});

const FUNCTIONS =
  `daysAgo daysBetween timestamp duration getFullYear contains matches indexOf substring split
  trim abs round min join isBlank has coalesce size string int double dyn`.split(/\s+/);
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    oneOf(
      ...['x', 'x', 'record', 'vars', 'previous', 'current_user', 'now()', 'null', 'true', '[]'],
      ...[
        '0',
        '-1',
        '1e308',
        '9223372036854775807',
        '1u',
        'b"a"',
        '"a"',
        '"9999999h"',
        '"2024-03-10"',
      ],
    ),
    fc
      .tuple(
        tie('expression'),
        oneOf('+', '-', '*', '/', '%', '<', '==', 'in', '&&'),
        tie('expression'),
      )
      .map((parts) => `(${parts.join(' ')})`),
    fc
      .tuple(oneOf(...FUNCTIONS), fc.array(tie('expression'), { minLength: 1, maxLength: 3 }))
      .map(([name, args]) => `${name}(${args})`),
    fc.tuple(tie('expression'), tie('expression')).map(([of, key]) => `${of}[${key}]`),
    fc
      .tuple(tie('expression'), oneOf('__proto__', 'constructor', 'map(y, [y, x])', 'all(y, y)'))
      .map((parts) => parts.join('.')),
  ),
}));

it("runs or refuses any template on any value, and never by the server's fault", async () => {
  const piece = fc.oneof(
    { arbitrary: expression.map((source) => `{${source}}`), weight: 8 },
    awkwardText,
    oneOf('{', '}'),
  );
  const template = fc.array(piece, { minLength: 1, maxLength: 2 }).map((pieces) => pieces.join(''));
  const variables = [{ name: 'x', isInput: true }, ...output('result').variables];
  let ran = 0;
  await fuzz(250, fc.tuple(template, json), async ([result, x]) => {
    const item = flow('fuzzed', {}, [['assignment', { assignments: { result } }]], { variables });
    if ((await survives(api, 'PUT', '/meta/flow/fuzzed', item)).status !== 200) return;
    const { status, body } = await trigger(api, 'fuzzed', { x });
    expect([status < 500, body.error?.message ?? '']).toEqual([
      true,
      expect.not.stringContaining('server failed'),
    ]);
    ran++;
  });
  expect(ran).toBeGreaterThan(50);
});

it('gives a row rule in SQL the verdict that its expression has on each record', async () => {
  const columns = {
    text: [null, '', 'a', 'A', 'ab', '%', 'a_', "'", 'é', 'b '],
    number: [null, 0, 1, -1.5, 10],
    boolean: [null, true, false],
    date: [null, '2024-03-10', '2024-03-11'],
  };
  const names = Object.keys(columns).flatMap((type) => [`${type}1`, `${type}2`]);
  const fields = Object.fromEntries(names.map((name) => [name, { type: name.slice(0, -1) }]));
  const valuesOf = (name) => oneOf(...columns[name.slice(0, -1)]);
  const rows = fc.sample(
    fc.record(Object.fromEntries(names.map((name) => [name, valuesOf(name)]))),
    { seed: 1, numRuns: 40 },
  );
  const manifest = (version, using) => ({
    id: 'com.test.rules',
    version: `1.0.${version}`,
    objects: [
      {
        name: 'probe',
        sharingModel: 'public_read',
        fields: { ...fields, holds: { type: 'formula', expression: using } },
      },
    ],
    permissions: [
      {
        name: 'ruled',
        isDefault: true,
        objects: { probe: { allowRead: true } },
        rowLevelSecurity: [{ name: 'rule', object: 'probe', operation: 'select', using }],
      },
    ],
  });
  let version = 0;
  const install = (using) =>
    api.ok('POST', '/marketplace/install-local', { manifest: manifest(++version, using) });
  await install('true');
  await api.createMany('probe', rows);
  const member = await app.member();

  const test = oneOf(...names).chain((name) => {
    const type = name.slice(0, -1);
    const constant =
      type === 'date'
        ? oneOf('null', 'timestamp("2024-03-10T00:00:00Z")', 'timestamp("2024-03-10T12:00:00Z")')
        : valuesOf(name).map((value) => JSON.stringify(value));
    const sign = type === 'boolean' ? oneOf('==', '!=') : oneOf('==', '!=', '<', '<=', '>', '>=');
    const sides = fc
      .oneof(constant, fc.constant(`${type}2`))
      .chain((other) => oneOf([name, other], [other, name]));
    const call = oneOf('contains', 'startsWith', 'endsWith');
    return fc.oneof(
      {
        arbitrary: fc.tuple(sides, sign).map(([pair, between]) => pair.join(` ${between} `)),
        weight: 4,
      },
      fc.array(constant, { maxLength: 3 }).map((values) => `${name} in [${values}]`),
      oneOf(`has(record.${name})`, `isBlank(${name})`, 'boolean1'),
      type === 'text'
        ? fc.tuple(call, constant).map(([method, text]) => `${name}.${method}(${text})`)
        : oneOf('true'),
    );
  });
  const { rule } = fc.letrec((tie) => ({
    rule: fc.oneof(
      { maxDepth: 2 },
      test,
      tie('rule').map((inner) => `!(${inner})`),
      fc.tuple(tie('rule'), oneOf('&&', '||'), tie('rule')).map((parts) => `(${parts.join(' ')})`),
      fc.tuple(tie('rule'), tie('rule'), tie('rule')).map(([a, b, c]) => `(${a} ? ${b} : ${c})`),
    ),
  }));
  await fuzz(100, rule, async (using) => {
    await install(using);
    const holding = (await api.query('probe')).filter(({ holds }) => holds).map(({ id }) => id);
    expect(await member.values('probe', 'id')).toEqual(holding);
  });
});
