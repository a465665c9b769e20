import { useQuery } from '@tanstack/react-query';
import { Building2, LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { Connections } from '../sso/connections.js';
import { CONNECTIONS_QUERY } from '../sso/sso-queries.js';
import { Empty } from '../ui/empty.js';
import { Loading } from '../ui/loading.js';
import { Page } from '../ui/page.js';
import { t } from '../words/t.js';

export function NoOrganizationScreen(): ReactNode {
  const { data = [], isPending } = useQuery(CONNECTIONS_QUERY);
  const closed = data.filter(({ required }) => required);
  if (isPending) return <Loading />;
  if (closed.length > 0) {
    return (
      <Page title={t('Single sign-on')}>
        <Empty
          icon={LogIn}
          title={t('Your organization requires single sign-on')}
          action={<Connections connections={closed} />}
        />
      </Page>
    );
  }
  return (
    <Page title={t('No organization')}>
      <Empty icon={Building2} title={t('You are not a member of any organization')}>
        {t('If you were, someone has removed you. Ask an administrator for an invitation.')}
      </Empty>
    </Page>
  );
}
