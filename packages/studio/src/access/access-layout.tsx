import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { useWorkspace } from '../session/workspace.js';
import { Page } from '../ui/page.js';
import { Tabs } from '../ui/tabs.js';

/** A delegate has nothing to do with the members but to grant. */
export function AccessIndex(): ReactNode {
  const workspace = useWorkspace();
  const isDelegate =
    !workspace.holds('manage_users', 'manage_org_users') && workspace.mayGrant('permission');
  return <Navigate to={isDelegate ? 'grants' : 'members'} replace />;
}

export function AccessLayout(): ReactNode {
  const workspace = useWorkspace();
  const { pathname } = useLocation();
  const isManager = workspace.holds('manage_users', 'manage_org_users');
  const tab = (path: string, label: string): { label: string; to: string; isCurrent: boolean } => ({
    label,
    to: `/access/${path}`,
    isCurrent: pathname === `/access/${path}`,
  });
  return (
    <Page title="Access" subtitle={workspace.organization?.name}>
      <Tabs
        label="Access"
        tabs={[
          isManager && tab('members', 'Members'),
          isManager && tab('invitations', 'Invitations'),
          workspace.mayGrant('permission') && tab('grants', 'Grants'),
          tab('keys', 'API keys'),
          workspace.isAdmin && tab('time-zone', 'Time zone'),
          workspace.isAdmin && workspace.isWalled && tab('removal', 'Removal'),
          tab('explain', 'Explain'),
        ]}
      />
      <Outlet />
    </Page>
  );
}
