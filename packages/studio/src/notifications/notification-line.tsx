import type { Notification } from '@objectsmith/spec';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Badge } from '../ui/badge.js';
import { Button } from '../ui/button.js';
import { isRepeat } from '../ui/is-repeat.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';

/** One notice. Following its link marks it as read. */
export function NotificationLine(props: Notification & { onRead: () => void }): ReactNode {
  const { title, body, severity, read, actionUrl, createdAt, onRead } = props;
  const words = title || t('Notification');
  return (
    <li data-unread={!read}>
      <div>
        <div className="row">
          <strong>
            {actionUrl === undefined ? (
              words
            ) : (
              <Link
                to={actionUrl}
                onClick={read ? undefined : onRead}
                {...(!actionUrl.startsWith('/') && { target: '_blank', rel: 'noreferrer' })}
              >
                {words}
              </Link>
            )}
          </strong>
          {severity === 'warning' && <Badge tone="warning">{t('Warning')}</Badge>}
          {severity === 'critical' && <Badge tone="danger">{t('Critical')}</Badge>}
        </div>
        {body && <p>{body}</p>}
        <small className="muted">
          <Timestamp at={createdAt} />
        </small>
      </div>
      {!read && (
        <Button
          variant="quiet"
          icon={Check}
          aria-label={t('Mark as read: {words}', { words })}
          // By the second half of a double click, the next notice may have moved here.
          onClick={(event) => isRepeat(event) || onRead()}
        />
      )}
    </li>
  );
}
