import type { Knex } from 'knex';
import type { Executor } from '../executor.js';

function texts(table: Knex.TableBuilder, required: string[], optional: string[] = []): void {
  table.string('id').primary();
  for (const name of [...required, 'created_at']) table.string(name).notNullable();
  for (const name of optional) table.string(name);
}

function grants(table: Knex.TableBuilder): void {
  texts(
    table,
    ['organization_id', 'user_id', 'name', 'updated_at'],
    ['owner_id', 'created_by', 'updated_by', 'valid_from', 'valid_until'],
  );
  table.index(['user_id', 'organization_id']);
  table.index(['organization_id', 'created_at', 'id']);
  table.index('name');
}

/** The tables of users, organizations, tokens and grants. */
export function createIdentityTables(executor: Executor): Promise<void> {
  return executor.define((schema) =>
    schema
      .createTable('sys_user', (table) => {
        texts(table, ['name', 'email', 'updated_at']);
        table.text('image');
        for (const name of ['email_verified', 'is_operator']) {
          table.smallint(name).notNullable().defaultTo(0);
        }
        table.unique('email');
      })
      .createTable('sys_session', (table) => {
        texts(
          table,
          ['user_id', 'token', 'expires_at', 'updated_at'],
          ['active_organization_id', 'ip_address'],
        );
        table.text('user_agent');
        table.unique('token');
        table.index('user_id');
      })
      .createTable('sys_account', (table) => {
        texts(table, ['user_id', 'account_id', 'provider_id', 'updated_at'], ['password']);
        table.index('user_id');
      })
      .createTable('sys_organization', (table) => {
        texts(table, ['name', 'slug']);
        table.unique('slug');
      })
      .createTable('sys_member', (table) => {
        texts(table, ['organization_id', 'user_id', 'role']);
        table.unique(['organization_id', 'user_id']);
        table.index('user_id');
      })
      .createTable('sys_invitation', (table) => {
        texts(table, ['organization_id', 'email', 'role', 'status', 'inviter_id', 'expires_at']);
        table.index(['organization_id', 'email']);
      })
      .createTable('sys_api_key', (table) => {
        texts(table, ['user_id', 'organization_id', 'name', 'prefix', 'hash'], ['expires_at']);
        table.unique('hash');
        table.index(['user_id', 'organization_id']);
      })
      .createTable('sys_user_permission_set', grants)
      .createTable('sys_user_position', grants),
  );
}
