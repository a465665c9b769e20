import { definePermissionSet } from '@objectsmith/spec';

const WORK = { allowRead: true, allowCreate: true, allowEdit: true };

export const agent = definePermissionSet({
  name: 'desk_agent',
  label: 'Works on tickets',
  objects: { desk_ticket: WORK, desk_note: WORK },
  fields: { 'desk_ticket.refund': { readable: false } },
  rowLevelSecurity: [
    {
      name: 'mine_or_unassigned',
      object: 'desk_ticket',
      operation: 'update',
      using: 'assignee == null || assignee == current_user.id',
      check: 'true',
    },
  ],
});

export const manager = definePermissionSet({
  name: 'desk_manager',
  label: 'Runs the desk',
  objects: {
    desk_ticket: { ...WORK, modifyAllRecords: true },
    desk_note: { ...WORK, modifyAllRecords: true },
  },
  fields: { 'desk_ticket.refund': { readable: true, editable: true } },
  // Rules add up, so this lifts the agent's rule for someone who holds both sets.
  rowLevelSecurity: [
    { name: 'every_ticket', object: 'desk_ticket', operation: 'update', using: 'true' },
  ],
});
