import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { useWorkspace } from '../session/workspace.js';
import { Page } from '../ui/page.js';
import { Tabs } from '../ui/tabs.js';
import { t } from '../words/t.js';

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
    <Page title={t('Access')} subtitle={workspace.organization?.name}>
      <Tabs
        label={t('Access')}
        tabs={[
          isManager && tab('members', t('Members')),
          isManager && tab('invitations', t('Invitations')),
          workspace.mayGrant('permission') && tab('grants', t('Grants')),
          tab('keys', t('API keys')),
          workspace.isAdmin && tab('second-factor', t('Second factor')),
          workspace.isAdmin && tab('single-sign-on', t('Single sign-on')),
          workspace.isAdmin && tab('time-zone', t('Time zone')),
          workspace.isAdmin && workspace.isWalled && tab('removal', t('Removal')),
          tab('explain', t('Explain')),
        ]}
      />
      <Outlet />
    </Page>
  );
}
