import { useQuery } from '@tanstack/react-query';
import { Stamp } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { client } from '../server/client.js';
import { Badge } from '../ui/badge.js';
import { t } from '../words/t.js';
import { APPROVALS_KEY } from './approval-queries.js';
import './approvals.css';

/** Leads to the approvals, and says how many wait for the user. Someone who has never had a part in one gets no link. */
export function ApprovalsLink(): ReactNode {
  const { data: count } = useQuery({
    queryKey: [...APPROVALS_KEY, 'count'],
    async queryFn() {
      if ((await client.approvals.list({ limit: 0 })).total === 0) return null;
      return (await client.approvals.list({ limit: 0, waiting: true })).total;
    },
  });
  if (typeof count !== 'number') return null;
  return (
    <nav aria-label={t('Approvals')} className="nav-group approvals-link">
      <NavLink to="/approvals">
        <Stamp />
        {t('Approvals')}
        {count > 0 && <Badge tone="accent">{t('{count} waiting', { count })}</Badge>}
      </NavLink>
    </nav>
  );
}
