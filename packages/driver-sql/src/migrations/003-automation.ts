import type { Executor } from '../executor.js';

/** The tables of flow runs, schedules and credentials. */
export function createAutomationTables(executor: Executor): Promise<void> {
  return executor.define((schema) =>
    schema
      .createTable('sys_flow_run', (table) => {
        table.string('id').primary();
        for (const name of ['flow', 'status', 'trigger', 'root_id', 'started_at']) {
          table.string(name).notNullable();
        }
        for (const name of [
          'package_id',
          'organization_id',
          'record_id',
          'due_at',
          'finished_at',
        ]) {
          table.string(name);
        }
        for (const name of ['turn', 'retries']) table.integer(name).notNullable();
        for (const name of ['work', 'steps', 'error']) table.text(name, 'longtext');
        table.index(['flow', 'organization_id', 'id']);
        for (const name of ['due_at', 'finished_at', 'root_id']) table.index(name);
      })
      .createTable('sys_flow_schedule', (table) => {
        table.string('id').primary();
        table.text('schedule').notNullable();
        table.string('due_at');
      })
      .createTable('sys_flow_credential', (table) => {
        table.string('id').primary();
        table.text('sealed', 'longtext').notNullable();
      }),
  );
}
