import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { FieldModel, ROWS } from '../support/field-model.js';
import { ONLINE } from '../support/online.js';

const NAMES = ['a', 'b', 'c', 'd'];
const INSTALL = '/marketplace/install-local';
const app = await bootShared();
const api = app.operator;
let env;

/** Previews a change and makes it. A refusal must alter nothing, and a success must do what was previewed. */
async function change(method, path, body) {
  const fingerprint = () => [
    app.sql('select * from sys_environment'),
    app.schema(),
    app.sql('select count(*) from sys_metadata_commit'),
  ];
  const before = fingerprint();
  const preview = await api.send(
    method,
    `${path}${path.includes('?') ? '&' : '?'}dryRun=true`,
    body,
  );
  const { status, body: answer } = await api.send(method, path, body);
  const data = answer.data ?? answer;
  if (status !== 200) {
    expect(status).toBeLessThan(500);
    expect(fingerprint()).toEqual(before);
    expect(preview.status === status || preview.body.data.plan.problems.length > 0).toBe(true);
  } else if (data.commitId) expect(data.plan).toEqual(preview.body.data.plan);
  return { status, commitId: data.commitId, issues: answer.error?.details?.issues };
}

/** Makes a state the published one: by a push of its version, or by a save. */
async function publish(
  model,
  state,
  { force = false, hides = false, version = ++model.versions } = {},
) {
  const { status, commitId, issues } = await (model.isShipped
    ? change('POST', `${INSTALL}?force=${force}`, { manifest: model.manifest(state, version) })
    : change('PUT', `/meta/object/${model.object}?force=${force}`, model.item(state)));
  // A swap whose declarations have been dropped cannot be told from its history.
  if (issues?.some(({ message }) => message.includes('could mean that rename'))) return;
  expect(status, JSON.stringify(issues)).toBe(
    model.fits(state) ? (hides && !force ? 409 : 200) : 422,
  );
  if (status === 200) model.enter(state, commitId, { version });
}

/** Undoes something. Given the state that it `leadsTo`, it must do so; given none, it may be refused. */
async function undo(model, path, body, { leadsTo, asAt } = {}) {
  const { status, commitId, issues } = await change('POST', `/packages/${model.id}${path}`, body);
  const isUncertain = Object.values(leadsTo ?? {}).some(
    ({ id, type }) => type === 'number' && model.undoable.has(id),
  );
  if (leadsTo !== undefined && !(isUncertain && status !== 409)) {
    expect(status, JSON.stringify(issues)).toBe(model.fits(leadsTo) ? 200 : 422);
  }
  if (status !== 200) return false;
  const served = await api.send('GET', `/meta/object/${model.object}`);
  const state =
    served.status === 200 ? model.stateOf((served.body.data ?? served.body).item) : null;
  if (leadsTo !== undefined) expect(state).toEqual(leadsTo);
  await arrive(model, state, commitId, asAt);
  return true;
}

/** Enters a state that has been before. Rows that nobody wrote since `asAt` are exactly as they were. */
async function arrive(model, state, commitId, asAt, more) {
  for (const [name, field] of Object.entries(state ?? {})) {
    const formula = model.state?.[name]?.type === 'formula' ? model.state[name] : undefined;
    if (formula) model.markComputed(field);
  }
  const shownBefore =
    model.commits.length &&
    ROWS.map((row) =>
      Object.values(model.state ?? {}).flatMap((field) =>
        field.type === 'formula' ? [model.shown(field, row)] : [],
      ),
    );
  const records = state && (await api.query(model.object, { orderBy: [{ field: 'id' }] }));
  const chosen = Object.entries(state ?? {}).flatMap(([name, field]) => {
    if (field.reads !== undefined || !model.undoable.has(field.id)) return [];
    return ROWS.map((row) => {
      const value = records[row][name]?.toString() ?? null;
      const isUnwritten = asAt?.left && asAt.writes[row] === model.writes[row];
      expect(
        isUnwritten
          ? [asAt.left[field.id][row]]
          : [...model.candidates(field, row), ...shownBefore[row]],
      ).toContain(value);
      return [field, row, value];
    });
  });
  model.enter(state, commitId, more);
  for (const each of chosen) model.adopt(...each);
  model.enter(state);
}

/** A field under a new name. It declares the last of its names, or all of them. */
const moved = (field, name, listsAll) => ({
  ...field,
  renamedFrom: listsAll ? [field.renamedFrom ?? [], name].flat() : name,
});
const isPlain = (field) => field?.reads === undefined && ['text', 'number'].includes(field?.type);
const holdsValues = (model, { id, type }) =>
  type !== 'formula' && model.values[id].some((value) => value !== null);
/** A name that declares another already cannot be told to take it over. */
const declares = (field, name) => [field.renamedFrom].flat().includes(name);

const name = fc.constantFrom(...NAMES);
const write = {
  row: fc.nat(2),
  name,
  value: fc.oneof(fc.nat(999), fc.constantFrom(3.5, 'word', null)),
};

/** Each step: how often it comes, what it is given, and what it does to the server and to the model. */
const STEPS = {
  write: {
    weight: 6,
    given: write,
    async run(model, { row, name, value }) {
      const field = model.state?.[name];
      if (!isPlain(field) || (field.type === 'number' && value === 'word')) return;
      await api.update(model.object, `row${row}`, {
        [name]: field.type === 'text' && value !== null ? String(value) : value,
      });
      model.write(field, row, value);
    },
  },
  /** A record comes and goes, and takes a number from each autonumber. */
  count: {
    weight: 3,
    given: {},
    async run(model) {
      if (!model.state) return;
      const record = await api.create(model.object, {});
      await api.ok('DELETE', `/data/${model.object}/${record.id}`);
      for (const [name, { id, type }] of Object.entries(model.state)) {
        if (type !== 'autonumber') continue;
        const given = model.given.get(id) ?? model.values[id];
        expect(given).not.toContain(record[name]);
        model.given.set(id, [...given, record[name]]);
      }
    },
  },
  add: {
    weight: 3,
    given: { name, type: fc.constantFrom('text', 'number', 'autonumber', 'formula'), input: name },
    async run(model, { name, type, input }) {
      const reads = type === 'formula' ? model.state?.[input]?.id : undefined;
      if (!model.state || model.state[name] || (type === 'formula' && reads === undefined)) return;
      const numbers = type === 'autonumber' ? ['0001', '0002', '0003'] : undefined;
      const earlier = model.retired.findLast(
        (each) => each.name === name && each.type === type && each.reads === undefined,
      );
      // What an uninstall has closed comes back only with the undo of that very uninstall.
      if (earlier && model.hasSkippedUninstall) return;
      const field = earlier ? { id: earlier.id, type } : model.newField({ type, reads }, numbers);
      await publish(model, { ...model.state, [name]: field });
    },
  },
  rename: {
    weight: 3,
    given: { name, to: name, listsAll: fc.boolean(), force: fc.boolean() },
    async run(model, { name, to, listsAll, force }) {
      const { [name]: field, [to]: displaced, ...others } = model.state ?? {};
      if (!field || name === to) return;
      if (displaced && (model.isRead(displaced) || declares(displaced, name))) return;
      const hides = displaced !== undefined && holdsValues(model, displaced);
      await publish(model, { ...others, [to]: moved(field, name, listsAll) }, { force, hides });
    },
  },
  swap: {
    weight: 2,
    given: { name, to: name },
    async run(model, { name, to }) {
      const { [name]: one, [to]: other } = model.state ?? {};
      if (!one || !other || name === to) return;
      const isTellable = (field, former, holder) => field.renamedFrom ?? !declares(holder, former);
      if (!isTellable(one, name, other) || !isTellable(other, to, one)) return;
      const swapped = { [to]: moved(one, name, true), [name]: moved(other, to, true) };
      await publish(model, { ...model.state, ...swapped });
    },
  },
  /** Text and numbers change places, an autonumber its scope, and a formula is stored. */
  convert: {
    weight: 4,
    given: { name },
    async run(model, { name }) {
      const field = model.state?.[name];
      let next;
      if (isPlain(field)) next = { ...field, type: field.type === 'text' ? 'number' : 'text' };
      if (field?.type === 'autonumber') {
        next = { ...field, unique: field.unique ? undefined : 'global' };
      }
      if (field?.type === 'formula' && !model.isRead(field)) {
        next = model.newField(
          { type: 'text', renamedFrom: field.renamedFrom },
          model.values[field.id],
        );
        model.markComputed(next);
      }
      if (next) await publish(model, { ...model.state, [name]: next });
    },
  },
  /** A text gains an expression, gets another, or loses it. */
  compute: {
    weight: 4,
    given: { name, input: name },
    async run(model, { name, input }) {
      const { [name]: field, [input]: read } = model.state ?? {};
      if (!['text', 'formula'].includes(field?.type)) return;
      const reads = read && !model.dependsOn(read, field.id) ? read.id : undefined;
      if (reads === undefined && field.type === 'formula') return;
      await publish(model, { ...model.state, [name]: { ...field, reads } });
    },
  },
  remove: {
    weight: 2,
    given: { name, force: fc.boolean() },
    async run(model, { name, force }) {
      const { [name]: field, ...others } = model.state ?? {};
      if (!field || model.isRead(field)) return;
      await publish(model, others, { force, hides: holdsValues(model, field) });
    },
  },
  rollback: {
    weight: 2,
    given: { back: fc.nat(6) },
    async run(model, { back }) {
      const target = model.commits.at(-1 - back) ?? model.commits[0];
      const undone = model.commits.slice(model.commits.indexOf(target));
      model.hasSkippedUninstall ||= undone.some(({ state }) => !state);
      await undo(
        model,
        '/rollback',
        { commitId: target.commitId },
        { leadsTo: target.state, asAt: target },
      );
    },
  },
  /** Any commit, in any order. Where no later one touched the same things, its outcome is predicted too. */
  revert: {
    weight: 5,
    given: { back: fc.nat(5) },
    async run(model, { back }) {
      const at = model.commits.length - 1 - back;
      if (at < 1) return false;
      const [before, commit, ...later] = model.commits.slice(at - 1);
      model.hasSkippedUninstall ||= back > 0 && [before, commit].some(({ state }) => !state);
      const isUninstalled = !model.state && !commit.state;
      const expected =
        later.length === 0 || (isUninstalled && before.state)
          ? { leadsTo: before.state, asAt: before }
          : { leadsTo: mergedState(model, before.state, commit.state, later) };
      return undo(model, `/commits/${commit.commitId}/revert`, undefined, expected);
    },
  },
  /** The last version is reverted, a record is written, and that version is pushed again. */
  pushAgain: {
    weight: 3,
    given: write,
    async run(model, written) {
      const last = model.commits.at(-1);
      if (!model.isShipped || !last.version || !(await STEPS.revert.run(model, { back: 0 }))) {
        return;
      }
      await expectAgreement(model);
      await STEPS.write.run(model, written);
      const manifest = model.manifest(last.state, last.version);
      const { status, commitId } = await change('POST', `${INSTALL}?force=true`, { manifest });
      expect(status).toBe(model.fits(last.state) ? 200 : 422);
      if (status === 200) {
        await arrive(model, last.state, commitId, last, { version: last.version });
      }
    },
  },
  uninstall: {
    weight: 2,
    given: {},
    async run(model) {
      const path = `${model.isShipped ? INSTALL : '/packages'}/${model.id}`;
      if (model.state) model.enter(null, (await change('DELETE', path)).commitId);
    },
  },
  restart: { weight: 1, given: {}, run: () => app.restart({ env }) },
};

/** The state after the revert of an older commit, if nothing since has touched its fields or what they read. */
function mergedState(model, before, after, later) {
  if (model.isShipped || !before || !after) return undefined;
  const same = (x, y, field) => JSON.stringify(x[field]) === JSON.stringify(y[field]);
  const touched = NAMES.filter((field) => !same(before, after, field));
  const fields = touched.flatMap((field) => [before[field], after[field]]).filter(Boolean);
  const ids = fields.flatMap(({ id, reads }) => [id, reads ?? id]);
  const isInvolved = (field) => field && [field.id, field.reads].some((id) => ids.includes(id));
  const overlaps = ({ state }) =>
    !state ||
    NAMES.some(
      (field) =>
        !same(state, after, field) &&
        (touched.includes(field) || isInvolved(state[field]) || isInvolved(after[field])),
    );
  if (later.some(overlaps)) return undefined;
  const merged = NAMES.map((field) => [
    field,
    (touched.includes(field) ? before : model.state)[field],
  ]);
  return Object.fromEntries(merged.filter(([, field]) => field));
}

async function expectAgreement(model) {
  const { status, body } = await api.send('GET', `/data/${model.object}?sort=id`);
  expect(status).toBe(model.state ? 200 : 404);
  if (!model.state) return;
  const typed = (value, { type }) => (type === 'number' && value !== null ? Number(value) : value);
  const expected = ROWS.map((row) =>
    NAMES.map((name) => model.state[name]).map(
      (field) => field && typed(model.shown(field, row), field),
    ),
  );
  expect(body.records.map((record) => NAMES.map((field) => record[field]))).toEqual(expected);
}

async function begin(run) {
  const model = new FieldModel(run, run % 2 === 0);
  const state = {
    a: model.newField({ type: 'text' }, ['1', null, '20']),
    b: model.newField({ type: 'number' }, ['3.5', '1', null]),
    c: model.newField({ type: 'text' }, ['typed', '7', null]),
  };
  const manifest = model.manifest(state, 0);
  const { commitId } = await api.ok('POST', model.isShipped ? INSTALL : '/packages', { manifest });
  model.enter(state, commitId);
  const [a, b, c] = model.values;
  await api.createMany(
    model.object,
    ROWS.map((row) => ({ id: `row${row}`, a: a[row], b: b[row] && Number(b[row]), c: c[row] })),
  );
  return model;
}

const step = fc.oneof(
  ...Object.entries(STEPS).map(([key, { weight, given }]) => ({
    weight,
    arbitrary: fc.record({ do: fc.constant(key), ...given }),
  })),
);

let runs = 0;

it.each([
  ['under the lock', {}, 20],
  ['online', ONLINE, 6],
])(
  'agrees with a simple model through any sequence of writes, changes and undos, %s',
  { timeout: 600_000 },
  async (_, settings, numRuns) => {
    await app.restart({ env: (env = settings) });
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 55 }), async (steps) => {
        const model = await begin(++runs);
        for (const each of steps) {
          await STEPS[each.do].run(model, each);
          await expectAgreement(model);
          // Little else can happen to a package that is gone.
          if (!model.state && each.do !== 'uninstall' && each.do !== 'revert') {
            await STEPS.revert.run(model, { back: each.row ?? 0 });
            await expectAgreement(model);
          }
        }
        // Nothing acknowledged is lost: whatever state the package returns to has its values.
        for (
          let back = model.commits.length - 1, left = 4;
          back > 0 && left > 0;
          back -= 2, left--
        ) {
          await STEPS.rollback.run(model, { back });
          await expectAgreement(model);
        }
      }),
      {
        seed: Number(process.env.MODEL_SEED ?? 3),
        numRuns: Number(process.env.MODEL_RUNS ?? numRuns),
        endOnFailure: true,
      },
    );
  },
);
