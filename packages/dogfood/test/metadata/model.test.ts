import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';

// The model knows nothing of columns. A field is an identity that keeps its values through renames,
// conversions and removals; a state says which identity stands under which name, and with what type.
const NAMES = ['a', 'b', 'c'];
const app = await bootShared();
const api = app.operator;

const name = fc.constantFrom(...NAMES);
const type = fc.constantFrom('text', 'number');
const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      do: fc.constant('write'),
      row: fc.nat(2),
      name,
      value: fc.constantFrom(1, 20, 3.5, 'word', null),
    }),
  },
  { weight: 3, arbitrary: fc.record({ do: fc.constant('add'), name, type }) },
  { weight: 2, arbitrary: fc.record({ do: fc.constant('rename'), name, to: name }) },
  { weight: 3, arbitrary: fc.record({ do: fc.constant('convert'), name }) },
  { weight: 2, arbitrary: fc.record({ do: fc.constant('remove'), name, force: fc.boolean() }) },
  { weight: 3, arbitrary: fc.record({ do: fc.constant('revert'), back: fc.nat(3) }) },
  { weight: 2, arbitrary: fc.record({ do: fc.constant('rollback'), back: fc.nat(6) }) },
  fc.record({ do: fc.constantFrom('uninstall', 'restart') }),
);

class Model {
  /** Name to `{id, type, renamedFrom}`; null while the package is uninstalled. */
  state = {};
  /** For each field identity, its values by row. */
  values = [];
  /** Field identities that are not in service, most recently retired last. */
  retired = [];
  commits = [];

  constructor(run) {
    [this.id, this.object] = [`com.test.model${run}`, `model${run}`];
  }

  item(state) {
    const fields = Object.entries(state).map(([field, { type, renamedFrom }]) => [
      field,
      { type, renamedFrom },
    ]);
    return { name: this.object, fields: Object.fromEntries(fields) };
  }

  fits(state) {
    return Object.values(state ?? {}).every(
      ({ id, type }) => type === 'text' || !this.values[id].includes('word'),
    );
  }

  enter(state, commitId) {
    const live = (each) => Object.entries(each ?? {}).map(([field, keys]) => ({ field, ...keys }));
    const last = this.state ?? this.lastLive;
    const staying = new Set(live(state ?? last).map(({ id }) => id));
    this.retired = [...this.retired, ...live(last)].filter(({ id }) => !staying.has(id));
    [this.state, this.lastLive] = [state, state ?? last];
    if (commitId) this.commits.push({ commitId, state });
  }
}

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
  return { status, commitId: data.commitId };
}

async function publish(model, state, { force = false, hides = false } = {}) {
  const { status, commitId } = await change(
    'PUT',
    `/meta/object/${model.object}?force=${force}`,
    model.item(state),
  );
  expect(status).toBe(model.fits(state) ? (hides && !force ? 409 : 200) : 422);
  if (status === 200) model.enter(state, commitId);
}

const STEPS = {
  async write(model, { row, name, value }) {
    const field = model.state?.[name];
    if (!field || (field.type === 'number' && value === 'word')) return;
    await api.update(model.object, `row${row}`, {
      [name]: field.type === 'text' && value !== null ? String(value) : value,
    });
    model.values[field.id][row] = value;
  },
  async add(model, { name, type }) {
    if (!model.state || model.state[name]) return;
    const id =
      model.retired.findLast((each) => each.field === name && each.type === type)?.id ??
      model.values.push([null, null, null]) - 1;
    await publish(model, { ...model.state, [name]: { id, type } });
  },
  async rename(model, { name, to }) {
    const { [name]: field, ...others } = model.state ?? {};
    if (field && !model.state[to]) {
      await publish(model, { ...others, [to]: { ...field, renamedFrom: name } });
    }
  },
  async convert(model, { name }) {
    const field = model.state?.[name];
    if (field) {
      await publish(model, {
        ...model.state,
        [name]: { ...field, type: field.type === 'text' ? 'number' : 'text' },
      });
    }
  },
  async remove(model, { name, force }) {
    const { [name]: field, ...others } = model.state ?? {};
    if (field) {
      await publish(model, others, {
        force,
        hides: model.values[field.id].some((value) => value !== null),
      });
    }
  },
  async rollback(model, { back }) {
    const { commitId: target, state } = model.commits.at(-1 - back) ?? model.commits[0];
    const { status, commitId } = await change('POST', `/packages/${model.id}/rollback`, {
      commitId: target,
    });
    expect(status).toBe(model.fits(state) ? 200 : 422);
    if (status === 200) model.enter(state, commitId);
  },
  /** A revert is predicted when no later commit touched its names. Otherwise it is only previewed. */
  async revert(model, { back }) {
    const at = model.commits.length - 1 - back;
    if (at < 1) return;
    const [{ state: before }, { commitId: target, state: after }, ...later] = model.commits.slice(
      at - 1,
    );
    const same = (x, y, field) => JSON.stringify(x?.[field]) === JSON.stringify(y?.[field]);
    const touched = NAMES.filter((field) => !same(before, after, field));
    const ids = touched.flatMap((field) => [before?.[field]?.id, after?.[field]?.id]);
    const overlaps = ({ state }) =>
      !state ||
      NAMES.some(
        (field) =>
          !same(state, after, field) &&
          (touched.includes(field) || (state[field] && ids.includes(state[field].id))),
      );
    const path = `/packages/${model.id}/commits/${target}/revert`;
    if (later.length > 0 && (!before || !after || later.some(overlaps))) {
      expect((await api.send('POST', `${path}?dryRun=true`)).status).toBeLessThan(500);
      return;
    }
    const merged = NAMES.map((field) => [
      field,
      (touched.includes(field) ? before : model.state)?.[field],
    ]);
    const state =
      later.length === 0 ? before : Object.fromEntries(merged.filter(([, field]) => field));
    const { status, commitId } = await change('POST', path);
    expect(status).toBe(model.fits(state) ? 200 : 422);
    if (status === 200) model.enter(state, commitId);
  },
  async uninstall(model) {
    if (model.state) model.enter(null, (await change('DELETE', `/packages/${model.id}`)).commitId);
  },
  restart: () => app.restart(),
};

async function expectAgreement(model) {
  const { status, body } = await api.send('GET', `/data/${model.object}?sort=id`);
  expect(status).toBe(model.state ? 200 : 404);
  if (!model.state) return;
  const shown = (value, type) => (type === 'text' && value !== null ? String(value) : value);
  const expected = [0, 1, 2].map((row) =>
    NAMES.map(
      (field) =>
        model.state[field] &&
        shown(model.values[model.state[field].id][row], model.state[field].type),
    ),
  );
  expect(body.records.map((record) => NAMES.map((field) => record[field]))).toEqual(expected);
}

it(
  'agrees with a simple model through any sequence of writes, changes and undos',
  { timeout: 300_000 },
  async () => {
    let runs = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 45 }), async (steps) => {
        const model = new Model(++runs);
        const state = { a: { id: 0, type: 'text' }, b: { id: 1, type: 'number' } };
        model.values = [
          [1, null, 20],
          [3.5, 1, null],
        ];
        model.enter(
          state,
          (await api.createPackage({ id: model.id, objects: [model.item(state)] })).commitId,
        );
        await api.createMany(
          model.object,
          [0, 1, 2].map((row) => ({
            id: `row${row}`,
            a: model.values[0][row]?.toString(),
            b: model.values[1][row],
          })),
        );
        for (const each of steps) {
          await STEPS[each.do](model, each);
          await expectAgreement(model);
        }
        // Nothing acknowledged is lost: whatever state the package returns to has its values.
        for (
          let back = model.commits.length - 1, left = 4;
          back > 0 && left > 0;
          back -= 2, left--
        ) {
          await STEPS.rollback(model, { back });
          await expectAgreement(model);
        }
      }),
      {
        seed: Number(process.env.MODEL_SEED ?? 3),
        numRuns: Number(process.env.MODEL_RUNS ?? 25),
        endOnFailure: true,
      },
    );
  },
);
