import { systemTable, type Migration } from './migration.js';

/** The tables of flow runs, schedules and credentials. */
export const AUTOMATION: Migration = {
  tables: [
    systemTable('sys_flow_run', {
      required: {
        label: ['id', 'flow', 'status', 'trigger', 'root_id', 'started_at'],
        integer: ['turn', 'retries'],
      },
      optional: {
        label: ['package_id', 'organization_id', 'record_id', 'due_at', 'finished_at'],
        json: ['work', 'steps'],
        text: ['error'],
      },
      indexes: [['flow', 'organization_id', 'id'], ['due_at'], ['finished_at'], ['root_id']],
    }),
    systemTable('sys_flow_schedule', {
      required: { label: ['id'], text: ['schedule'] },
      optional: { label: ['due_at'] },
    }),
    systemTable('sys_flow_credential', { required: { label: ['id'], json: ['sealed'] } }),
  ],
};
