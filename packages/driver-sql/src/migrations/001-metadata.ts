import type { Executor } from '../executor.js';

/** The tables of packages, items, their ledgers and the storage map. */
export async function createMetadataTables(executor: Executor): Promise<void> {
  await executor.define((schema) =>
    schema
      .createTable('sys_environment', (table) => {
        table.integer('id').primary();
        table.integer('revision').notNullable();
        table.integer('identity_revision').notNullable();
      })
      .createTable('sys_package', (table) => {
        table.string('id').primary();
        table.text('manifest', 'longtext').notNullable();
        for (const name of ['source', 'installed_at', 'updated_at']) {
          table.string(name).notNullable();
        }
        for (const name of ['enabled', 'published']) table.smallint(name).notNullable();
        table.string('installed_by');
      })
      .createTable('sys_metadata', (table) => {
        table.string('id').primary();
        for (const name of ['type', 'name', 'layer', 'state', 'hash', 'updated_at']) {
          table.string(name).notNullable();
        }
        for (const name of ['package_id', 'organization_id', 'updated_by']) table.string(name);
        table.text('metadata', 'longtext').notNullable();
        table.text('base', 'longtext');
        table.index(['organization_id', 'state', 'type', 'name']);
      })
      .createTable('sys_metadata_history', (table) => {
        table.increments('seq');
        for (const name of ['type', 'name', 'op', 'commit_id', 'ts']) {
          table.string(name).notNullable();
        }
        for (const name of ['hash', 'package_id', 'organization_id', 'actor']) table.string(name);
        table.integer('version').notNullable();
        table.text('metadata', 'longtext');
        table.text('message');
        table.index(['type', 'name', 'version']);
      })
      .createTable('sys_metadata_audit', (table) => {
        table.increments('seq');
        for (const name of ['type', 'name', 'operation', 'outcome', 'occurred_at']) {
          table.string(name).notNullable();
        }
        for (const name of ['organization_id', 'actor', 'code']) table.string(name);
        table.text('note');
        table.index(['type', 'name']);
      })
      .createTable('sys_metadata_commit', (table) => {
        table.string('id').primary();
        table.integer('revision').notNullable().index();
        table.smallint('revertible').notNullable();
        for (const name of ['operation', 'created_at']) table.string(name).notNullable();
        for (const name of ['package_id', 'organization_id', 'actor', 'parent_commit_id']) {
          table.string(name);
        }
        for (const name of ['message', 'items', 'changes']) {
          table.text(name, 'longtext').notNullable();
        }
        table.index(['package_id', 'revision']);
      })
      .createTable('sys_storage', (table) => {
        table.string('id').primary();
        table.text('entry').notNullable();
      })
      .createTable('sys_sequence', (table) => {
        for (const name of ['field_id', 'organization_id']) table.string(name).notNullable();
        table.integer('last').notNullable();
        table.primary(['field_id', 'organization_id']);
      })
      .createTable('sys_seed_record', (table) => {
        table.string('id').primary();
        table.string('table_id').notNullable().index();
        table.string('record_id').notNullable();
        table.text('seeded', 'longtext').notNullable();
      }),
  );
  await executor.run(
    executor.dialect.knex('sys_environment').insert({ id: 1, revision: 0, identity_revision: 0 }),
  );
}
