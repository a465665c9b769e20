import type { User } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Navigate, Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router';
import { ResumeDialog } from '../session/resume-dialog.js';
import { SESSION_QUERY } from '../session/session-query.js';
import { loadWorkspace, WorkspaceContext } from '../session/workspace.js';
import { Loaded } from '../ui/loaded.js';
import './shell.css';
import { SideBar } from './side-bar.js';

/**
 * The frame of every screen that takes a session. Without one, it leads to the sign-in and back.
 * When one ends, the screen stays behind a dialog, so that no unsaved edit is lost.
 */
export function Shell(): ReactNode {
  const { pathname, search } = useLocation();
  const query = useQuery(SESSION_QUERY);
  const [user, setUser] = useState<User>();
  if (query.data && query.data.user !== user) setUser(query.data.user);
  const next = pathname === '/' ? '' : `?next=${encodeURIComponent(pathname + search)}`;
  return (
    <Loaded query={query}>
      {(session) =>
        user ? (
          <Frame key={user.id} user={user} hasEnded={!session} />
        ) : (
          !session && <Navigate to={`/sign-in${next}`} replace />
        )
      }
    </Loaded>
  );
}

function Frame({ user, hasEnded }: { user: User; hasEnded: boolean }): ReactNode {
  const query = useQuery({ queryKey: ['workspace', user.id], queryFn: () => loadWorkspace(user) });
  const isOpening = useNavigation().state !== 'idle';
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    // The link that led here may be gone, and the focus with it.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [pathname]);
  return (
    <Loaded query={query}>
      {(workspace) => (
        <WorkspaceContext value={workspace}>
          <div className="shell">
            <a className="skip-link button" href="#main">
              Skip to content
            </a>
            <SideBar />
            <main ref={main} id="main" tabIndex={-1} aria-busy={isOpening}>
              {/* Another tab may switch the organization. A form begun in one must not be saved in the next. */}
              <Outlet key={workspace.organization?.id} />
            </main>
            <ScrollRestoration />
            {hasEnded && <ResumeDialog />}
          </div>
        </WorkspaceContext>
      )}
    </Loaded>
  );
}
