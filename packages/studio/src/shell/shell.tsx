import { useQuery } from '@tanstack/react-query';
import type { User } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation, useNavigation } from 'react-router';
import { SESSION_QUERY } from '../session/session-query.js';
import { loadWorkspace, WorkspaceContext } from '../session/workspace.js';
import { Loaded } from '../ui/loaded.js';
import './shell.css';
import { SideBar } from './side-bar.js';

/** The frame of every screen that takes a session. Without one, it leads to the sign-in and back. */
export function Shell(): ReactNode {
  const { pathname, search } = useLocation();
  const next = pathname === '/' ? '' : `?next=${encodeURIComponent(pathname + search)}`;
  return (
    <Loaded query={useQuery(SESSION_QUERY)}>
      {(session) =>
        session ? <Frame user={session.user} /> : <Navigate to={`/sign-in${next}`} replace />
      }
    </Loaded>
  );
}

function Frame({ user }: { user: User }): ReactNode {
  const query = useQuery({ queryKey: ['workspace', user], queryFn: () => loadWorkspace(user) });
  const isOpening = useNavigation().state !== 'idle';
  return (
    <Loaded query={query}>
      {(workspace) => (
        <WorkspaceContext value={workspace}>
          <div className="shell">
            <a className="skip-link button" href="#main">
              Skip to content
            </a>
            <SideBar />
            <main id="main" tabIndex={-1} aria-busy={isOpening}>
              <Outlet />
            </main>
          </div>
        </WorkspaceContext>
      )}
    </Loaded>
  );
}
