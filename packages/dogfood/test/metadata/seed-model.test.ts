import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boot } from '../support/app.js';

// The model knows records by name and values by number: no ids, no columns, no ledger table.

const SEED = Number(process.env.MODEL_SEED ?? 14);
const RUNS = Number(process.env.MODEL_RUNS ?? 8);
const NAMES = ['A', 'B', 'C'];
const FIELDS = ['x', 'y'] as const;

type Values = Record<(typeof FIELDS)[number], number | null>;
/** For each field that a seed has set, the value that it gave. */
type Noted = Partial<Values>;
interface Side {
  row?: Values;
  noted?: Noted;
}
interface Write {
  name: string;
  before: Side;
  after: Side;
}

const isSame = (a?: Values, b?: Values) => FIELDS.every((field) => a?.[field] === b?.[field]);

class Model {
  records = new Map<string, Side>(NAMES.map((name) => [name, {}]));

  /** Runs a change, and gives what it wrote. */
  change(work: () => void): Write[] {
    const before = structuredClone(this.records);
    work();
    return NAMES.map((name) => ({
      name,
      before: before.get(name),
      after: structuredClone(this.records.get(name)),
    }));
  }

  /** Gives how many values it overwrote. */
  load(mode: string, records: ({ name: string } & Noted)[]): number {
    let overwritten = 0;
    for (const { name, ...given } of records) {
      const side = this.records.get(name);
      if (!side.row) {
        if (side.noted || mode === 'update') continue;
        side.row = { x: null, y: null, ...given };
        side.noted = { ...side.row };
        continue;
      }
      const noted = (side.noted ??= {});
      for (const field of mode === 'insert' ? [] : FIELDS) {
        const [value, last, now] = [given[field], noted[field], side.row[field]];
        if (value === undefined || value === last) continue;
        if (now !== (last ?? null) && !(last === undefined && mode === 'update')) continue;
        if (last === undefined && now !== null && now !== value) overwritten++;
        side.row[field] = noted[field] = value;
      }
    }
    return overwritten;
  }

  undo(writes: Write[]): void {
    for (const { name, before, after } of structuredClone(writes)) {
      const side = this.records.get(name);
      if (!before.row && after.row) {
        if (isSame(side.row, after.row)) this.records.set(name, before);
      } else if (before.row && !after.row) {
        if (!side.row && !side.noted) this.records.set(name, before);
      } else if (side.row || isSame(before.row, after.row)) {
        for (const field of FIELDS) {
          if (side.row && before.row && side.row[field] === after.row?.[field]) {
            side.row[field] = before.row[field];
          }
        }
        if (!side.noted !== !after.noted) continue;
        if (!side.noted) {
          side.noted = before.noted;
          continue;
        }
        for (const field of FIELDS) {
          if (side.noted[field] === after.noted?.[field]) side.noted[field] = before.noted?.[field];
        }
        const isEmpty = FIELDS.every((field) => side.noted?.[field] === undefined);
        if (!before.noted && isEmpty) side.noted = undefined;
      }
    }
  }
}

const value = fc.integer({ min: 1, max: 3 });
const name = fc.constantFrom(...NAMES);
const step = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constant('push'),
      mode: fc.constantFrom('upsert', 'upsert', 'update', 'insert'),
      records: fc.uniqueArray(fc.record({ name, x: value, y: value }, { requiredKeys: ['name'] }), {
        minLength: 1,
        selector: (record) => record.name,
      }),
    }),
  },
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constant('edit'),
      name,
      field: fc.constantFrom(...FIELDS),
      value,
    }),
  },
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constantFrom('revert', 'revert', 'rollback', 'push again'),
      back: fc.nat(3),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({ kind: fc.constantFrom('delete', 'rename', 'convert'), name }),
  },
);

it('loads, plans and undoes seeds as a plain model does', { timeout: 30_000 * RUNS }, async () => {
  const api = (await boot()).operator;
  const seen = new Set<string>();
  const histories = fc.sample(fc.array(step, { minLength: 25, maxLength: 25 }), {
    seed: SEED,
    numRuns: RUNS,
  });
  for (const [run, steps] of histories.entries()) {
    // The object has a package of its own, so that no undo of seeds takes a rename back.
    const [object, id] = [`thing${run}`, `com.test.seeds${run}`];
    const x = { name: 'x', type: 'number', renamedFrom: undefined };
    const shape = () => ({
      name: object,
      fields: {
        name: { type: 'text' },
        [x.name]: { type: x.type, renamedFrom: x.renamedFrom },
        y: { type: 'number' },
      },
    });
    const spell = ({ x: given, ...others }) => ({
      ...others,
      ...(given !== undefined && { [x.name]: x.type === 'text' ? String(given) : given }),
    });
    await api.createPackage({ id: `com.test.things${run}`, objects: [shape()] });
    await api.createPackage({ id, views: [{ name: `${object}.list`, object }] });
    const model = new Model();
    const ids = new Map([['A', (await api.create(object, { name: 'A', x: 9 })).id]]);
    model.records.set('A', { row: { x: 9, y: null } });
    const commits: { id: string; writes: Write[] }[] = [];
    const pushed = [];

    /** Makes a change whose dry run must be its plan, and whose plan must be what the model does. */
    const apply = async (method, path, body, work) => {
      const planned = await api.send(method, `${path}&dryRun=true`, body);
      if (planned.status >= 400) {
        // The seed item itself overlaps with a later version.
        return expect(planned.code).toBe('METADATA_CONFLICT');
      }
      const { plan } = planned.body.data ?? planned.body;
      // An old seed may name a field that has been renamed since.
      if (plan.problems.length > 0) return expect(plan.problems[0].code).toBe('unknown_reference');
      const answer = await api.ok(method, path, body);
      const writes = model.change(() => work(plan));
      const count = (test) =>
        writes.filter(({ before, after }) => test(before.row, after.row)).length;
      const { created = 0, updated = 0, deleted = 0 } = plan.seeds?.[0] ?? {};
      expect({ created, updated, deleted }).toEqual({
        created: count((before, after) => !before && after),
        updated: count((before, after) => before && after && !isSame(before, after)),
        deleted: count((before, after) => before && !after),
      });
      for (const [key, rows] of Object.entries(plan.seeds?.[0] ?? {})) if (rows > 0) seen.add(key);
      if (plan.warnings.length > 0) seen.add('kept');
      if (!answer.commitId) return;
      expect(answer.plan).toEqual(plan);
      commits.push({ id: answer.commitId, writes });
    };
    const push = ({ mode, records }) =>
      apply(
        'PUT',
        `/meta/seed/${object}?package=${id}&force=true`,
        { name: object, object, mode, records: records.map(spell) },
        (plan) => {
          const overwritten = plan.items.length > 0 ? model.load(mode, records) : 0;
          expect([plan.seeds?.[0].overwritten ?? 0, plan.destructive]).toEqual([
            overwritten,
            overwritten > 0,
          ]);
        },
      );

    for (const [at, each] of steps.entries()) {
      const side = 'name' in each ? model.records.get(each.name) : undefined;
      const index = 'back' in each ? commits.length - 1 - (each.back % commits.length) : NaN;
      if (each.kind === 'push') await push(pushed[pushed.push(each) - 1]);
      else if (each.kind === 'push again' && pushed.length > 0) await push(pushed.at(-1));
      else if (each.kind === 'revert' && commits[index]) {
        const path = `/packages/${id}/commits/${commits[index].id}/revert?`;
        await apply('POST', path, undefined, () => model.undo(commits[index].writes));
      } else if (each.kind === 'rollback' && commits[index]) {
        const later = commits.slice(index + 1).reverse();
        await apply('POST', `/packages/${id}/rollback?`, { commitId: commits[index].id }, () =>
          later.forEach(({ writes }) => model.undo(writes)),
        );
      } else if (each.kind === 'edit' && side.row) {
        await api.update(object, ids.get(each.name), spell({ [each.field]: each.value }));
        side.row[each.field] = each.value;
      } else if (each.kind === 'delete' && side.row && each.name === 'C') {
        await api.ok('DELETE', `/data/${object}/${ids.get(each.name)}`);
        side.row = undefined;
      } else if (each.kind === 'rename' || each.kind === 'convert') {
        if (each.kind === 'rename') Object.assign(x, { name: `x${at}`, renamedFrom: x.name });
        else x.type = x.type === 'text' ? 'number' : 'text';
        await api.save('object', shape());
      }

      const stored = await api.query(object, { orderBy: [{ field: 'name' }] });
      for (const record of stored) ids.set(record.name, record.id);
      expect(
        stored.map((record) => [record.name, record[x.name] && Number(record[x.name]), record.y]),
        `Seed ${SEED}, run ${run}: ${JSON.stringify(steps.slice(0, at + 1))}`,
      ).toEqual([...model.records].flatMap(([key, { row }]) => (row ? [[key, row.x, row.y]] : [])));
    }
  }
  expect([...seen].sort()).toEqual(['created', 'deleted', 'kept', 'overwritten', 'updated']);
});
