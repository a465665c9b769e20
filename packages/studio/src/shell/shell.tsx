import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, ScrollRestoration, useLocation, useNavigation } from 'react-router';
import { ActionRunner } from '../actions/action-runner.js';
import { UndoOffers } from '../changes/undo-offers.js';
import { HeldDialog, HeldScreen } from '../second-factor/held-screen.js';
import { useHold } from '../second-factor/use-hold.js';
import { isOutside, isViewOver } from '../server/refusals.js';
import { viewedBy } from '../server/this-window.js';
import { ResumeDialog } from '../session/resume-dialog.js';
import { SESSION_QUERY, type Session } from '../session/session-query.js';
import { loadWorkspace, WorkspaceContext } from '../session/workspace.js';
import { Loaded } from '../ui/loaded.js';
import { rescueFocus } from '../ui/rescue-focus.js';
import { t } from '../words/t.js';
import { NoOrganizationScreen } from './no-organization-screen.js';
import { OutsideDialog } from './outside-dialog.js';
import { ScreenOutlet } from './screen-outlet.js';
import './shell.css';
import { SideBar } from './side-bar.js';
import { ViewOverScreen } from './view-over-screen.js';
import { ViewingBanner } from './viewing-banner.js';

/**
 * The frame of every screen that takes a session. Without one, it leads to the sign-in and back.
 * When it ends, or someone else signs in, the screen stays behind a dialog, so that no unsaved edit is lost.
 */
export function Shell(): ReactNode {
  const { pathname, search } = useLocation();
  const query = useQuery(SESSION_QUERY);
  const [first, setFirst] = useState<Session>();
  if (query.data && !first) setFirst(query.data);
  const viewed = first && viewedBy(first.user.id);
  const next = pathname === '/' ? '' : `?next=${encodeURIComponent(pathname + search)}`;
  return (
    <Loaded query={query}>
      {(session) =>
        first ? (
          <>
            {viewed && <ViewingBanner viewed={viewed} />}
            <Frame first={first} now={session} />
          </>
        ) : (
          !session && <Navigate to={`/sign-in${next}`} replace />
        )
      }
    </Loaded>
  );
}

function Frame({ first, now }: { first: Session; now: Session | null }): ReactNode {
  const query = useQuery({ queryKey: ['workspace'], queryFn: () => loadWorkspace(first) });
  const isOpening = useNavigation().state !== 'idle';
  const { pathname } = useLocation();
  // The link that led here may be gone, and the focus with it.
  useEffect(rescueFocus, [pathname]);
  const hold = useHold(query);
  if (hold && (!query.data || hold === 'code')) return <HeldScreen needsCode={hold === 'code'} />;
  if (isViewOver(query.error)) return <ViewOverScreen error={query.error} />;
  return (
    <Loaded query={query}>
      {(workspace) => (
        <WorkspaceContext value={workspace}>
          <div className="shell">
            <a className="skip-link button" href="#main">
              {t('Skip to content')}
            </a>
            <SideBar />
            <main id="main" tabIndex={-1} aria-busy={isOpening}>
              {workspace.organization || workspace.isOperator ? (
                <UndoOffers>
                  <ActionRunner>
                    <ScreenOutlet />
                  </ActionRunner>
                </UndoOffers>
              ) : (
                <NoOrganizationScreen />
              )}
            </main>
            <ScrollRestoration />
            {now?.user.id !== first.user.id && <ResumeDialog other={now?.user} />}
            {hold && <HeldDialog />}
            {isOutside(query.error) && <OutsideDialog error={query.error} />}
          </div>
        </WorkspaceContext>
      )}
    </Loaded>
  );
}
