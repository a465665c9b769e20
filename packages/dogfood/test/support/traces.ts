import { expect } from 'vitest';
import { eventually } from './flows.js';
import { organization } from './tenants.js';

/** Every row of every table that the database has, as text, by table. */
export function dump(app) {
  const tables = new Set(app.schema().columns.map(({ table }) => table));
  return Object.fromEntries(
    [...tables].map((table) => [
      table,
      // Changes get their round in the background.
      app.sql(`select * from "${table}"`).map(({ round, ...row }) => JSON.stringify(row)),
    ]),
  );
}

export const mentions = (text, signs) => signs.some((sign) => text.includes(sign));

/** Wherever one of some texts stands: in a row, or in the name of a table or column. */
export function tracesOf(app, signs) {
  return [
    ...app.schema().columns.map(({ table, name }) => `${table}.${name}`),
    ...Object.entries(dump(app)).flatMap(([table, rows]) => rows.map((row) => `${table} ${row}`)),
  ].filter((text) => mentions(text, signs));
}

export const removeOrganization = (api, organizationId) =>
  api.ok('POST', '/auth/organization/delete?force=true', { organizationId });

export const untilErased = (app, id) =>
  eventually(async () => {
    const removed = await app.operator.get('/auth/organization/list-removed');
    expect(removed.filter((each) => each.id === id)).toEqual([]);
    expect(app.sql("select id from sys_job where kind like 'removal.%'")).toEqual([]);
  });

export async function eraseOrganization(app, organizationId) {
  await app.operator.ok('POST', '/auth/organization/erase', { organizationId, force: true });
  await untilErased(app, organizationId);
}

/** For the fixture of a format, under a wall: a deactivated member, and a removed organization. */
export async function fillRemoval(app) {
  const { id } = await app.member();
  await app.operator.ok('POST', '/auth/admin/deactivate-user', { user: id });
  await removeOrganization(app.operator, await organization(app, 'gone'));
  // So that it is not erased, whenever the fixture is opened.
  app.sql("update sys_removed_organization set erase_at = '9999'");
}
