import { defineAction } from '@objectsmith/spec';

/** On a row of a list, it is offered for a selection too. */
export const takeTicket = defineAction({
  name: 'desk_take',
  label: 'Take',
  icon: 'user-check',
  objectName: 'desk_ticket',
  locations: ['record_header', 'list_item'],
  visible: 'record.assignee == null && record.status != "solved"',
  successMessage: 'Assigned to you',
  body: {
    language: 'js',
    capabilities: ['api.write'],
    source: `
      const status = ctx.record.status === 'new' ? 'open' : ctx.record.status;
      await ctx.api.object(ctx.object).update({ id: ctx.recordId, assignee: ctx.user.id, status });
    `,
  },
});

/** The ticket and its note land together, and one undo takes both back. */
export const solveTicket = defineAction({
  name: 'desk_solve',
  label: 'Solve',
  icon: 'check',
  objectName: 'desk_ticket',
  locations: ['record_header', 'list_item'],
  visible: 'record.status != "solved"',
  params: [
    { field: 'resolution', required: true },
    { name: 'minutes', label: 'Time it took, in minutes', type: 'number', min: 0, scale: 0 },
  ],
  successMessage: 'Solved',
  body: {
    language: 'js',
    capabilities: ['api.write'],
    source: `
      const { resolution, minutes } = input;
      await ctx.api.object(ctx.object).update({ id: ctx.recordId, status: 'solved', resolution });
      if (minutes) {
        await ctx.api.object('desk_note').insert({ ticket: ctx.recordId, body: resolution, minutes });
      }
    `,
  },
});

export const replyByMail = defineAction({
  name: 'desk_reply',
  label: 'Reply by mail',
  icon: 'mail',
  objectName: 'desk_ticket',
  locations: ['record_more'],
  disabled: 'record.reply_to == null',
  type: 'url',
  target: 'mailto:${record.reply_to}?subject=${record.number}%20${record.subject}',
});
