import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Bell, CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { Button } from '../ui/button.js';
import { Empty } from '../ui/empty.js';
import { Failure } from '../ui/failure.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Pager, usePage } from '../ui/pager.js';
import { Tabs } from '../ui/tabs.js';
import { t } from '../words/t.js';
import { NotificationLine } from './notification-line.js';
import { INBOX_KEY } from './use-live-inbox.js';

export function InboxScreen(): ReactNode {
  const onlyUnread = useSearchParams()[0].has('unread');
  const asked = { ...usePage(), read: onlyUnread ? false : undefined };
  const query = useQuery({
    queryKey: [INBOX_KEY, asked],
    queryFn: () => api.listNotifications({ query: asked }),
    placeholderData: keepPreviousData,
  });
  const markAll = useAction(() => api.markAllNotificationsRead());
  const mark = useAction((id: string) => api.markNotificationsRead({ body: { ids: [id] } }));
  return (
    <Page
      narrow
      title={t('Notifications')}
      actions={
        <Button
          icon={CheckCheck}
          disabled={!query.data?.unreadCount}
          busy={markAll.isPending}
          onClick={() => markAll.mutate()}
        >
          {t('Mark all as read')}
        </Button>
      }
    >
      <Tabs
        label={t('Notifications')}
        tabs={[
          { label: t('All'), to: '/notifications', isCurrent: !onlyUnread },
          { label: t('Unread'), to: '/notifications?unread', isCurrent: onlyUnread },
        ]}
      />
      <Failure error={markAll.error ?? mark.error} />
      <Loaded query={query}>
        {({ notifications, total }) => (
          <>
            {notifications.length === 0 ? (
              <Empty icon={Bell} title={onlyUnread ? t('Nothing unread') : t('No notifications')} />
            ) : (
              <ul className="card inbox" aria-label={t('Notifications')}>
                {notifications.map((each) => (
                  <NotificationLine key={each.id} {...each} onRead={() => mark.mutate(each.id)} />
                ))}
              </ul>
            )}
            <Pager total={total} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
