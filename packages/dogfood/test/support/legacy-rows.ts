import { join } from 'node:path';
import { importLegacy } from '@objectsmith/runtime';
import Sqlite from 'better-sqlite3';
import { scratchFolder } from './app.js';

/** Brings in organizations' own copies of items, each `[type, slug, item]`, from a protocol 17 database. */
export async function importRows(app, rows) {
  const path = join(scratchFolder(), 'old.db');
  const database = new Sqlite(path).exec(`
    create table sys_metadata (type, name, package_id, organization_id, state, metadata);
    create table sys_organization (id unique, slug)`);
  for (const [type, slug, item] of rows) {
    database.prepare('insert or ignore into sys_organization values (?, ?)').run(slug, slug);
    database
      .prepare("insert into sys_metadata values (?, ?, null, ?, 'active', ?)")
      .run(type, item.name, slug, JSON.stringify(item));
  }
  database.close();
  await importLegacy(app.runtime.protocol, `file:${path}`);
}
