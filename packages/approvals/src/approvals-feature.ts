import type { FlowRuns, NodeSupplier } from '@objectsmith/automation';
import {
  onFirstRequest,
  type CoreParts,
  type FeatureWithRoutes,
  type Foundation,
} from '@objectsmith/feature';
import type { Notifier } from '@objectsmith/notifications';
import { APPROVAL_ROUTES } from '@objectsmith/spec';
import type { ApprovalRoutes } from './approval-handlers.js';
import { ARCHIVE } from './archive.js';
import { eraseRequests, commentsEraser, purgeRequests } from './erase-requests.js';
import { escalation } from './escalation.js';
import { recordLock } from './lock/record-lock.js';
import { statusGuard } from './lock/status-guard.js';
import { WatchedTables } from './lock/watched-tables.js';
import { approvalRevise } from './nodes/approval-revise.js';
import { approval } from './nodes/approval.js';
import { onShutOut } from './on-shut-out.js';
import { cancelRequests } from './requests/cancel-requests.js';
import type { Desk } from './scene.js';
import { shareSource } from './share-source.js';
import { APPROVAL_TABLES } from './tables.js';

export interface ApprovalSettings {
  notifierFor: (foundation: Foundation) => Notifier;
  runsFor: (parts: CoreParts) => FlowRuns;
}

export interface ApprovalsFeature extends FeatureWithRoutes<ApprovalRoutes> {
  /** For the automation feature. */
  supplier: NodeSupplier;
}

/** Approval steps and the record lock. List it before automation, which cancels the requests of a record that is deleted. */
export function approvals({ notifierFor, runsFor }: ApprovalSettings): ApprovalsFeature {
  const watched = new WatchedTables();
  function deskOf(parts: CoreParts): Desk {
    return { ...parts, notifier: notifierFor(parts), runs: runsFor(parts), watched };
  }
  return {
    supplier: {
      runners(parts) {
        const desk = deskOf(parts);
        return {
          approval: (config, frame) => approval(desk, config, frame),
          approval_revise: (_, frame) => approvalRevise(desk, frame),
        };
      },
      cancelled: cancelRequests(notifierFor),
    },
    tables: APPROVAL_TABLES,
    onErased: eraseRequests,
    archive: ARCHIVE,
    observers: () => [recordLock(watched), statusGuard(watched)],
    shares: [shareSource(watched)],
    admission: () => ({
      write: (transaction, identityRevision) => watched.catchUp(transaction, identityRevision),
      jobs: () => Promise.resolve(),
    }),
    participants: () => [purgeRequests],
    onShutOut: (foundation) => onShutOut(foundation.environment, notifierFor(foundation)),
    jobs: (parts) => [escalation(deskOf(parts))],
    eraser: () => commentsEraser,
    boot: ({ environment }) => watched.catchUp(environment.database.reader, -1),
    handlers: (parts) =>
      onFirstRequest(APPROVAL_ROUTES, async () => {
        const { approvalHandlers } = await import('./approval-handlers.js');
        return approvalHandlers(deskOf(parts));
      }),
  };
}
