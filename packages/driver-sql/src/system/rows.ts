import type {
  DraftChange,
  ItemChange,
  Layer,
  PackageChange,
  PackageRecord,
} from '@objectsmith/registry';
import type {
  Invitation,
  ItemAction,
  ItemKey,
  Json,
  JsonObject,
  Member,
  Organization,
} from '@objectsmith/spec';
import type { StorageChange, StorageEntry } from '../storage-map.js';
import type { FlowCredentialRow, FlowRunRow, FlowScheduleRow } from './flow-rows.js';

/** The one row that every write holds, and every node polls. */
export interface EnvironmentRow {
  id: 1;
  revision: number;
  /** Counts changes to anything that a cached token depends on. */
  identityRevision: number;
}

export interface MetadataRow extends ItemKey {
  id: string;
  layer: Layer;
  state: 'active' | 'draft';
  packageId: string | null;
  organizationId: string | null;
  metadata: JsonObject;
  hash: string;
  base: JsonObject | null;
  updatedAt: string;
  updatedBy: string | null;
}

export interface HistoryRow extends ItemKey {
  seq: number;
  version: number;
  op: ItemAction;
  metadata: JsonObject | null;
  hash: string | null;
  packageId: string | null;
  organizationId: string | null;
  commitId: string;
  actor: string | null;
  message: string | null;
  ts: string;
}

export interface AuditRow extends ItemKey {
  seq: number;
  organizationId: string | null;
  actor: string | null;
  operation: string;
  outcome: 'allowed' | 'denied' | 'forced';
  code: string | null;
  note: string | null;
  occurredAt: string;
}

/** All that a commit did, in enough detail to replay or undo it. */
export interface CommitChanges {
  items: ItemChange[];
  packages: PackageChange[];
  storage: StorageChange[];
  /** The drafts that an uninstall took along, or that its undo brought back. */
  drafts: DraftChange[];
  /** The old and new names of all that its revision renamed. Fields stand under the new name of their object. */
  renames?: { objects: Record<string, string>; fields: Record<string, Record<string, string>> };
  /** What each clean-up needs in order to undo its work, by its name. */
  cleanups: Record<string, Json>;
}

export interface CommitRow {
  id: string;
  revision: number;
  packageId: string | null;
  organizationId: string | null;
  operation: 'apply' | 'revert';
  /** False for what came from code, which is changed in its repository, and for imported history. */
  revertible: boolean;
  message: string;
  actor: string | null;
  parentCommitId: string | null;
  items: (ItemKey & { action: ItemAction })[];
  changes: CommitChanges;
  createdAt: string;
}

export interface SeedRecordRow {
  id: string;
  tableId: string;
  recordId: string;
  /** By field id: what the seed said, and what that came to when it was stored. */
  seeded: Record<string, { authored: Json; stored: Json }>;
}

interface Stamped {
  id: string;
  createdAt: string;
  updatedAt: string;
}

export interface UserRow extends Stamped {
  name: string;
  email: string;
  emailVerified: boolean;
  image: string | null;
  isOperator: boolean;
}

export interface SessionRow extends Stamped {
  userId: string;
  /** A hash of the token. */
  token: string;
  expiresAt: string;
  activeOrganizationId: string | null;
  ipAddress: string | null;
  userAgent: string | null;
}

export interface AccountRow extends Stamped {
  userId: string;
  accountId: string;
  providerId: string;
  password: string | null;
}

export interface ApiKeyRow {
  id: string;
  userId: string;
  organizationId: string;
  name: string;
  prefix: string;
  hash: string;
  expiresAt: string | null;
  createdAt: string;
}

/** A grant is a record too, so it has the fields that every record has. */
export interface GrantRow extends Stamped {
  organizationId: string;
  ownerId: string | null;
  createdBy: string | null;
  updatedBy: string | null;
  userId: string;
  name: string;
  validFrom: string | null;
  validUntil: string | null;
}

/** The row of each system table, by the table's name without `sys_`, in camel case. */
export interface SystemRows {
  environment: EnvironmentRow;
  package: PackageRecord & { id: string };
  metadata: MetadataRow;
  metadataHistory: HistoryRow;
  metadataAudit: AuditRow;
  metadataCommit: CommitRow;
  storage: { id: string; entry: StorageEntry };
  sequence: { fieldId: string; organizationId: string; last: number };
  seedRecord: SeedRecordRow;
  user: UserRow;
  session: SessionRow;
  account: AccountRow;
  organization: Organization;
  member: Member;
  /** Its `id` is a hash of the invitation's secret. */
  invitation: Invitation;
  apiKey: ApiKeyRow;
  userPermissionSet: GrantRow;
  userPosition: GrantRow;
  flowRun: FlowRunRow;
  flowSchedule: FlowScheduleRow;
  flowCredential: FlowCredentialRow;
}
