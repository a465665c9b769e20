import { useQuery } from '@tanstack/react-query';
import { Bell as BellIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { api } from '../server/client.js';
import { t } from '../words/t.js';
import './notifications.css';
import { INBOX_KEY, useLiveInbox } from './use-live-inbox.js';

/** Leads to the inbox, and says how much in it is unread. */
export function Bell(): ReactNode {
  useLiveInbox();
  const { data: unread = 0 } = useQuery({
    queryKey: [INBOX_KEY, 'unread'],
    queryFn: async () => (await api.listNotifications({ query: { limit: 1 } })).unreadCount,
  });
  const label =
    unread > 0 ? t('Notifications, {count} unread', { count: unread }) : t('Notifications');
  return (
    <NavLink to="/notifications" className="bell" aria-label={label} title={label}>
      <BellIcon />
      {unread > 0 && <span>{unread > 99 ? '99+' : unread}</span>}
    </NavLink>
  );
}
