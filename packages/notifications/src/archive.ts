import { staysBehind, travels, type ArchivePart } from '@objectsmith/feature';
import { safeLink } from '@objectsmith/mail';
import { INBOXES, NOTIFICATIONS } from './tables.js';

const ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;

export const ARCHIVE: readonly ArchivePart[] = [
  travels(
    NOTIFICATIONS,
    {
      id: 'id',
      organizationId: 'organization',
      userId: 'user',
      topic: 'value',
      severity: 'value',
      title: 'value',
      body: 'value',
      actionUrl: 'value',
      tableId: 'table',
      recordId: 'id',
      isRead: 'value',
      createdAt: 'value',
    },
    {
      // A link within the app follows its record to a new id.
      arrive(row, arrival) {
        const link = safeLink(row.actionUrl ?? '') ?? null;
        const isWithin = link?.startsWith('/') === true;
        return { ...row, actionUrl: isWithin ? link.replace(ID, (id) => arrival.id(id)) : link };
      },
    },
  ),
  staysBehind('The versions of inboxes only tell a node that one has changed.', INBOXES),
];
