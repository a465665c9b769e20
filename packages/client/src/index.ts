export type { ActionsClient, Invocation } from './actions-client.js';
export type {
  AnyObjects,
  ApprovalAction,
  ApprovalRequest,
  Change,
  ChangePlan,
  DatasetAnswer,
  DatasetSelection,
  FileValue,
  HistoryEntry,
  ImportProgress,
  ImportResult,
  Json,
  Notification,
  ObjectTypes,
  Plan,
  Share,
  Where,
} from '@objectsmith/spec';
export type { AnalyticsClient } from './analytics-client.js';
export * from './api-error.js';
export type { ApprovalQuery, ApprovalsClient } from './approvals-client.js';
export * from './create-client.js';
export type { EventStream } from './event-stream.js';
export type { NotificationsClient } from './notifications-client.js';
export type { ObjectClient } from './object-client.js';
export type { Operation, RouteInput, WriteRouteId } from './route-input.js';
export type { ImportRequest, ImportSource } from './send-import.js';
export { routeOfCode, type SecondFactor, type SignedIn } from './sign-in.js';
export type { StorageClient, UploadRequest } from './storage-client.js';
export type { RecordEvent, Subscription } from './subscribe.js';
export type { ClientOptions } from './transport.js';
