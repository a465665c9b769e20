import type { IncomingHttpHeaders } from 'node:http';
import type { Logger } from '@objectsmith/core';
import type { LockWatcher, Migration, Table, Transaction } from '@objectsmith/driver-sql';
import type {
  ChangeObserver,
  Engine,
  Environment,
  FileKeeper,
  ShareSource,
  SystemObject,
} from '@objectsmith/engine';
import type {
  DelegatedMembers,
  Identity,
  OnLeaving,
  SignedIn,
  SignInExtension,
} from '@objectsmith/identity';
import type { JobClock, JobKind, JobQueue } from '@objectsmith/jobs';
import type {
  CommitParticipant,
  ItemCopies,
  MetadataProtocol,
} from '@objectsmith/metadata-protocol';
import type { ItemRow, RulesByType } from '@objectsmith/registry';
import type { RouteId, TypeTable } from '@objectsmith/spec';
import type { Eraser, OnErased } from './eraser.js';
import type { ArchivePart } from './archive-part.js';
import type { FunctionCaller, FunctionMention } from './function-caller.js';
import type { Handlers } from './handler.js';
import type { RequestWatcher } from './request-watcher.js';

/** What is there before the engine and the write path are put together. */
export interface Foundation {
  environment: Environment;
  jobs: JobQueue;
  types: TypeTable;
  functions: FunctionCaller;
  /** The environment's secret, to derive keys from. */
  secret: string;
  /** The public address, without a slash at its end. Unless a setting names it, it is known once the server listens. */
  baseUrl: () => string;
  logger: Logger;
}

/** The core of a running app. */
export interface CoreParts extends Foundation {
  engine: Engine;
  identity: Identity;
  protocol: MetadataProtocol;
  /** Those of all features. */
  erasers(): Eraser[];
  /** Tells all features. */
  onErased: OnErased;
}

/** Where a request comes from, before anything is known of its caller. */
export interface Knock {
  origin: string | undefined;
  /** The origins that the settings list. */
  trustedOrigins: readonly string[];
  /** Whether its token is in a cookie, which a browser could have sent unasked. */
  inCookie: boolean;
}

/** What a feature is asked before an organization's work is taken on. It refuses by throwing. */
export interface Admission {
  /** For a route that is marked `ownProtocol`, before its token is checked. */
  knock?(route: RouteId, knock: Knock): void;
  /** `party` is the caller's organization or, for someone who is in none, their user id. */
  request?(party: string): void;
  /** For a route that is marked `mayBeOpen`: whether this address of it, or this token, takes no sign-in. */
  opens?(
    route: RouteId,
    params: Readonly<Record<string, string>>,
    token: string | undefined,
  ): boolean;
  jobs?(transaction: Transaction, organizationId: string, count: number): Promise<void>;
  /** In each transaction of `environment.write`, before its work. The revision moves with every change of identity data. */
  write?(transaction: Transaction, identityRevision: number): Promise<void>;
  /** Whether the jobs of an organization whose write was refused are to wait until `jobs.resume`. */
  pauses?(transaction: Transaction, organizationId: string): Promise<boolean>;
}

/** The caller of a request that may write, with what its headers add. */
export type WriterOf = (caller: SignedIn, headers: IncomingHttpHeaders) => Promise<SignedIn>;

/** All that a feature package adds. `createRuntime` lists the features, and hands each part of the core its slice. */
export interface Feature {
  tables?: readonly Table[];
  migrations?: readonly Migration[];
  /** For each of its tables with an `organizationId`: how it travels in a tenant's archive, or why it does not. */
  archive?: readonly ArchivePart[];
  /** The rules of the metadata types that it acts on. */
  types?: Partial<RulesByType>;
  /** The functions of the config that an item of its types calls. Plans and boot warn of a missing one. */
  functionsIn?(row: ItemRow): Iterable<FunctionMention>;
  /** For the engine: told of every stored change. */
  observers?(foundation: Foundation): ChangeObserver[];
  /** For the engine: keeps the files that records hold. */
  files?: FileKeeper;
  /** For the engine: what widens the records that a user reaches. */
  shares?: readonly ShareSource[];
  /** For the engine: those of its tables that `/data` serves. */
  systemObjects?: readonly SystemObject[];
  /** Says whom an `adminScope` covers. */
  delegatedMembers?: DelegatedMembers;
  /** Adds a way to sign in, or has a say when a session is about to be made. */
  signIn?(parts: CoreParts): SignInExtension;
  /** Clears away what rested on a membership that ends. */
  onLeaving?: OnLeaving;
  /** Hears that a member has lost their access: they have left, or have been deactivated. */
  onShutOut?(foundation: Foundation): OnLeaving;
  /** For the write path: take part in every change of metadata. */
  participants?(foundation: Foundation): CommitParticipant[];
  copies?(foundation: Foundation): ItemCopies;
  admission?(foundation: Foundation): Admission;
  /** Says in which words the rules speak to a request's caller. One feature has this. */
  writerOf?(foundation: Foundation): WriterOf;
  /** Makes the id under which a request's writes of records can be found again. Its answer then has that in `x-change-id`. */
  newChangeId?: (() => string) | undefined;
  /** For the server and for the database. One feature has these. */
  requestWatcher?: RequestWatcher;
  lockWatcher?: LockWatcher;
  jobs?(parts: CoreParts): JobKind[];
  /** Jobs that do little but wait for another server. They get places of their own, so a slow one holds up no other work. */
  slowJobs?(parts: CoreParts): JobKind[];
  clocks?(parts: CoreParts): JobClock[];
  /** For the erasure of an organization or a user. */
  eraser?(parts: CoreParts): Eraser;
  /** Drops what it keeps of single records that are erased. */
  onErased?: (...erased: [...Parameters<OnErased>, parts: CoreParts]) => Promise<void>;
  /** Fits its rows to the kind of database that a whole environment has just been copied to. */
  afterCopy?(transaction: Transaction): Promise<void>;
  /** Runs at each start, before the config's packages are loaded. */
  boot?(parts: CoreParts): Promise<void>;
}

/** A feature that serves some routes of the ledger. */
export interface FeatureWithRoutes<Routes extends RouteId> extends Feature {
  handlers(parts: CoreParts): Handlers<Routes>;
}
