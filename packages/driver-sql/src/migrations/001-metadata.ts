import { systemTable, type Migration } from './migration.js';

/** The tables of packages, items, their ledgers and the storage map. */
export const METADATA: Migration = {
  tables: [
    systemTable('sys_environment', {
      required: { integer: ['id', 'revision', 'identity_revision'] },
    }),
    systemTable('sys_package', {
      required: {
        label: ['id', 'source', 'installed_at', 'updated_at'],
        json: ['manifest'],
        boolean: ['enabled', 'published'],
      },
      optional: { label: ['installed_by'] },
    }),
    systemTable('sys_metadata', {
      required: {
        label: ['id', 'type', 'name', 'layer', 'state', 'hash', 'updated_at'],
        json: ['metadata'],
      },
      optional: { label: ['package_id', 'organization_id', 'updated_by'], json: ['base'] },
      indexes: [['organization_id', 'state', 'type', 'name']],
    }),
    systemTable('sys_metadata_history', {
      required: {
        serial: ['seq'],
        label: ['type', 'name', 'op', 'commit_id', 'ts'],
        integer: ['version'],
      },
      optional: {
        label: ['hash', 'package_id', 'organization_id', 'actor'],
        json: ['metadata'],
        text: ['message'],
      },
      primaryKey: ['seq'],
      indexes: [['type', 'name', 'version']],
    }),
    systemTable('sys_metadata_audit', {
      required: { serial: ['seq'], label: ['type', 'name', 'operation', 'outcome', 'occurred_at'] },
      optional: { label: ['organization_id', 'actor', 'code'], text: ['note'] },
      primaryKey: ['seq'],
      indexes: [['type', 'name']],
    }),
    systemTable('sys_metadata_commit', {
      required: {
        label: ['id', 'operation', 'created_at'],
        integer: ['revision'],
        boolean: ['revertible'],
        text: ['message'],
        json: ['items', 'changes'],
      },
      optional: { label: ['package_id', 'organization_id', 'actor', 'parent_commit_id'] },
      indexes: [['revision'], ['package_id', 'revision']],
    }),
    systemTable('sys_storage', { required: { label: ['id'], json: ['entry'] } }),
    systemTable('sys_sequence', {
      required: { label: ['field_id', 'organization_id'], integer: ['last'] },
      primaryKey: ['field_id', 'organization_id'],
    }),
    systemTable('sys_seed_record', {
      required: { label: ['id', 'table_id', 'record_id'], json: ['seeded'] },
      indexes: [['table_id']],
    }),
  ],
  fill: (executor) =>
    executor.run(
      executor.dialect.knex('sys_environment').insert({ id: 1, revision: 0, identity_revision: 0 }),
    ),
};
