import { useQuery } from '@tanstack/react-query';
import {
  BookOpen,
  CalendarClock,
  ChartColumn,
  History,
  ListChecks,
  Menu,
  Network,
  Package,
  Send,
  ShieldCheck,
  Table2,
  Webhook,
  Workflow,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, NavLink, useLocation } from 'react-router';
import { addressOf } from '../addresses.js';
import { SCREENS_QUERY } from '../flows/flows-query.js';
import { DOCS_QUERY } from '../help/help-queries.js';
import { JOBS_QUERY } from '../jobs/job-outcome.js';
import { ApprovalsLink } from '../approvals/approvals-link.js';
import { Bell } from '../notifications/bell.js';
import { figurePagesOf } from '../reports/figure-pages.js';
import { useWorkspace } from '../session/workspace.js';
import { Button } from '../ui/button.js';
import { t } from '../words/t.js';
import { AccountMenu } from './account-menu.js';
import logo from './logo.svg';
import { menusOf, type MenuNode } from './menus.js';
import { OrganizationMenu } from './organization-menu.js';

/** The apps, and the tools that the user may use. On a narrow screen it folds behind a button. */
export function SideBar(): ReactNode {
  const workspace = useWorkspace();
  const { key } = useLocation();
  const [openedAt, setOpenedAt] = useState<string>();
  const isOpen = openedAt === key;
  const { data: docs = [] } = useQuery(DOCS_QUERY);
  const { data: jobs = [] } = useQuery({ ...JOBS_QUERY, enabled: workspace.isOperator });
  const { data: tasks } = useQuery({ ...SCREENS_QUERY, enabled: !workspace.viewer });
  const tools = [
    tasks !== undefined &&
      tasks.flows.length + tasks.waiting.length > 0 && {
        to: '/tasks',
        label: t('Tasks'),
        Icon: ListChecks,
      },
    figurePagesOf(workspace).length > 0 && {
      to: '/reports',
      label: t('Reports'),
      Icon: ChartColumn,
    },
    workspace.organization !== undefined && {
      to: '/activity',
      label: t('Activity'),
      Icon: History,
    },
    workspace.holds('studio.access', 'manage_metadata') && {
      to: '/packages',
      label: t('Packages'),
      Icon: Package,
    },
    workspace.holds('manage_metadata', 'manage_org_users') && {
      to: '/flows',
      label: t('Flows'),
      Icon: Workflow,
    },
    workspace.holds('manage_metadata', 'manage_org_users') && {
      to: '/webhooks',
      label: t('Webhooks'),
      Icon: Webhook,
    },
    workspace.holds('manage_org_users') &&
      workspace.organization !== undefined && {
        to: '/chart',
        label: t('Organization chart'),
        Icon: Network,
      },
    (workspace.holds('manage_users') || workspace.mayGrant('permission')) && {
      to: '/access',
      label: t('Access'),
      Icon: ShieldCheck,
    },
    workspace.isOperator && { to: '/outbox', label: t('Outbox'), Icon: Send },
    jobs.length > 0 && { to: '/jobs', label: t('Scheduled jobs'), Icon: CalendarClock },
    docs.length > 0 && { to: '/help', label: t('Help'), Icon: BookOpen },
  ].filter((tool) => tool !== false);
  return (
    <aside className="side-bar" data-open={isOpen}>
      <header>
        <Link to="/" className="brand">
          <img src={logo} alt="" width={26} height={26} />
          Objectsmith
        </Link>
        {workspace.organization && !workspace.viewer && <Bell />}
        <Button
          icon={Menu}
          variant="quiet"
          aria-label={t('Menu')}
          aria-expanded={isOpen}
          onClick={() => setOpenedAt(isOpen ? undefined : key)}
        />
      </header>
      {!workspace.viewer && <OrganizationMenu />}
      {workspace.organization && <ApprovalsLink />}
      <nav aria-label={t('Apps')} className="apps">
        <Nodes nodes={menusOf(workspace)} />
      </nav>
      {tools.length > 0 && (
        <nav aria-label={t('Tools')} className="nav-group tools">
          {tools.map(({ to, label, Icon }) => (
            <NavLink key={to} to={to} end={to === '/reports'}>
              <Icon />
              {label}
            </NavLink>
          ))}
        </nav>
      )}
      {!workspace.viewer && <AccountMenu />}
    </aside>
  );
}

function Nodes({ nodes }: { nodes: readonly MenuNode[] }): ReactNode {
  return nodes.map(({ label, object, page, children }, at) =>
    page ? (
      <NavLink key={at} to={page.to}>
        <page.Icon />
        <span className="clip">{label}</span>
      </NavLink>
    ) : object === undefined ? (
      <div key={at} className="nav-group" role="group" aria-label={label}>
        <p>{label}</p>
        <Nodes nodes={children} />
      </div>
    ) : (
      <NavLink key={at} to={addressOf.records(object)}>
        <Table2 />
        <span className="clip">{label}</span>
      </NavLink>
    ),
  );
}
