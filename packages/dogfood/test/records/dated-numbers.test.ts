import { describe, expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { setClock, setZone } from '../support/clock.js';
import { exported, recordsOf } from '../support/files.js';
import { flow, trigger } from '../support/flows.js';
import { twoTenants } from '../support/tenants.js';

const ID = 'com.test.numbers';
const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
const { operator } = app;
await operator.createPackage({ id: ID });
const { a, b } = await twoTenants(app);
const [tokyo, utc] = [a.admin, b.admin];
await setZone(tokyo, 'Asia/Tokyo');

let objects = 0;

/** A new object whose field `no` has a format, if one is given. */
async function numbered(format, more = {}) {
  const name = `order${++objects}`;
  const definition = (autonumberFormat) => ({
    name,
    fields: {
      note: { type: 'text' },
      ...(autonumberFormat && { no: { type: 'autonumber', autonumberFormat, ...more } }),
    },
  });
  const save = (next) => operator.save('object', definition(next), `package=${ID}`);
  await save(format);
  return {
    name,
    definition,
    save,
    next: async (api = tokyo) => (await api.create(name, {})).no,
    all: async (api = tokyo) => (await api.values(name, 'no')).sort(),
    records: (api = tokyo) => recordsOf(app, api, name),
  };
}

describe('a number with a date', () => {
  it("counts anew in each of its organization's years", async () => {
    const { next } = await numbered('PR-{YYYY}-{000}');
    setClock('2023-12-31T14:00:00Z');
    expect([await next(), await next(), await next(utc)]).toEqual([
      'PR-2023-001',
      'PR-2023-002',
      'PR-2023-001',
    ]);
    setClock('2023-12-31T15:00:00Z');
    expect([await next(), await next(utc)]).toEqual(['PR-2024-001', 'PR-2023-002']);
  });

  it('goes on from one that a flow gives as the system', async () => {
    const { name, next } = await numbered('F-{0}');
    const create = ['create_record', { objectName: name, fields: { no: 'F-7' } }];
    await operator.save('flow', flow('give', {}, [create], { runAs: 'system' }), `package=${ID}`);
    expect((await trigger(tokyo, 'give')).status).toBe(200);
    expect([await next(), await next(utc)]).toEqual(['F-8', 'F-1']);
  });

  it('is given to existing records by the day on which they were made', async () => {
    const { next, save, all } = await numbered();
    for (const moment of ['2022-05-01', '2022-06-01', '2022-12-31T15:00Z']) {
      setClock(moment);
      await next();
    }
    await save('{YY}/{00}');
    expect([await all(), await next()]).toEqual([['22/01', '22/02', '23/01'], '23/02']);
  });

  it('stays when the format changes, and is not given again when that is undone', async () => {
    setClock('2023-05-01');
    const { next, save, all } = await numbered('A-{YYYY}-{0}');
    await next();
    await save('B-{0}-{YYYY}');
    await next();
    const { commitId } = await save('B-{YYYYMM}-{0}');
    await next();
    await operator.revert(ID, commitId);
    await next();
    expect(await all()).toEqual(['A-2023-1', 'B-2-2023', 'B-202305-1', 'B-3-2023']);
  });

  it('is refused with an unknown token, unless that is stored already', async () => {
    const { name, definition, save, next } = await numbered('OLD-{0}');
    await expect(save('{yyyy}-{0}')).rejects.toThrow(/422.*\{yyyy\}.* is not a token/);

    app.sql("update sys_metadata set metadata = replace(metadata, 'OLD-', '{team}-')");
    await app.restart();
    expect(await next()).toBe('{team}-1');
    await operator.save('object', { ...definition('{team}-{0}'), label: 'Order' });
    const { commitId } = await save('T-{0}');
    await operator.revert(ID, commitId);
    expect([await next(), (await operator.item('object', name)).label]).toEqual([
      '{team}-2',
      'Order',
    ]);
  });
});

describe('an import', () => {
  const HISTORICAL = { treatAsHistorical: true };
  const errorsOf = ({ results }) => results.filter(({ ok }) => !ok).map(({ error }) => error);

  it('keeps historical numbers, and counting goes on from the highest', async () => {
    const { records, next, all } = await numbered('INV-{0000}');
    const file = 'no,note\n,blank\nINV-0412,a\nINV-0001,b\nold 7,c';
    await records().import('no\nINV-9000', { ...HISTORICAL, dryRun: true });
    expect(await records().import(file, HISTORICAL)).toMatchObject({ created: 4, warnings: [] });
    expect(await all()).toEqual(['INV-0001', 'INV-0412', 'INV-0413', 'old 7']);
    expect([await next(), await next(utc)]).toEqual(['INV-0414', 'INV-0001']);
  });

  it("goes on in each year's series, after an export into another organization", async () => {
    setClock('2023-05-01');
    const { records, next, all } = await numbered('PR-{YYYY}-{000}', { unique: true });
    await records().import('no\nPR-2022-900\nPR-2023-007', HISTORICAL);
    const file = await exported(records());
    expect(await records().import(file, HISTORICAL)).toMatchObject({ updated: 2 });
    expect(await records(utc).import(file, HISTORICAL)).toMatchObject({ created: 2 });
    expect([await all(utc), await next(utc)]).toEqual([await all(), 'PR-2023-008']);
  });

  it('gives no number to a second record, and no record another number', async () => {
    const { name, records, all } = await numbered('N{0}');
    const { id } = await tokyo.create(name, {});
    const file = `id,no\n,N1\n,N5\n,N5\n${id},N9`;
    expect(errorsOf(await records().import(file, { ...HISTORICAL, skipErrors: true }))).toEqual([
      '"no" is the number of another record.',
      '"no" is the number of another record.',
      '"no" is read-only.',
    ]);
    expect(await all()).toEqual(['N1', 'N5']);
  });

  it('gives no number twice when a file is sent twice at once', async () => {
    const { records, all } = await numbered('N{0}');
    const rows = Array.from({ length: 200 }, (_, at) => ({ no: `old ${at}` }));
    await Promise.all([1, 2].map(() => records().import(rows, HISTORICAL)));
    expect(await all()).toHaveLength(rows.length);
  });

  it('says that it gives new numbers, and gives none in place of one that it matches by', async () => {
    const { records, all } = await numbered('N{0}');
    const { warnings } = await records().import('no,note\nN7,a');
    expect(warnings).toEqual([expect.stringMatching(/get new numbers.*"treatAsHistorical"/)]);
    const update = await records().import('no,note\nN7,a', {
      writeMode: 'update',
      matchFields: ['note'],
    });
    expect(update.warnings).toEqual(['The column "no" is left out: the server sets "no".']);
    const matching = { matchFields: ['no'], skipErrors: true };
    const result = await records().import('no,note\nN1,b\nN7,c\n,d', matching);
    expect(errorsOf(result)).toEqual([expect.stringContaining('is the number of no record')]);
    expect(await all()).toEqual(['N1', 'N2']);
  });

  it('moves a counter that all organizations share only for the operator, and only if it lands', async () => {
    const { records, next } = await numbered('G{0}', { unique: 'global' });
    await expect(records().import('no\nG900', HISTORICAL)).rejects.toThrow('only the operator');
    await records(operator).import('no,note\nG900,a\n,b', { ...HISTORICAL, dryRun: true });
    expect(await records(operator).import('no\nG800\nG800', HISTORICAL)).toMatchObject({
      errors: 1,
    });
    await records(operator).import('no,note\nG40,a\n,b', HISTORICAL);
    expect(await next()).toBe('G42');
  });
});
