import type { Caller } from '@objectsmith/core';
import { portableHeader } from '@objectsmith/registry';
import {
  byKey,
  ROUTES,
  writeManifest,
  type ItemKey,
  type JsonObject,
  type RouteAnswer,
  type RouteQuery,
  type WriteOptions,
} from '@objectsmith/spec';
import type { z } from 'zod';
import { describePackage, packageNamed } from './lookups.js';
import { RunningChanges } from './online/running-changes.js';
import type { CommitParticipant } from './participant.js';
import { dormantParticipant } from './participants/dormant.js';
import { grantsParticipant } from './participants/grants.js';
import { makersParticipant } from './participants/makers.js';
import { HistoryReads } from './reads/history-reads.js';
import { ItemReads } from './reads/item-reads.js';
import { ownRecordsOnly } from './reads/own-records-only.js';
import { listRetired } from './reads/retired-storage.js';
import { Visibility } from './reads/visibility.js';
import { withEarlierNames } from './renames/with-earlier-names.js';
import type { Services } from './services.js';
import { readEarlierNames } from './storage/earlier-names.js';
import type { DryRun, Verb } from './verb.js';
import { createPackage } from './verbs/create-package.js';
import { deleteMetaItem } from './verbs/delete-meta-item.js';
import { deletePackage } from './verbs/delete-package.js';
import { discardPackageDrafts, revertStoredPackage } from './verbs/discard-package-drafts.js';
import { duplicatePackage } from './verbs/duplicate-package.js';
import { loadCodePackages } from './verbs/load-code-packages.js';
import { publishMetaItem } from './verbs/publish-meta-item.js';
import { publishPackage, publishPackageDrafts } from './verbs/publish-package.js';
import { purgeRetired } from './verbs/purge-retired.js';
import { reassignOrphanedMetadata } from './verbs/reassign-orphaned-metadata.js';
import { revertCommit } from './verbs/revert-commit.js';
import { rollbackMetaItem } from './verbs/rollback-meta-item.js';
import { rollbackToPackageCommit } from './verbs/rollback-to-package-commit.js';
import { saveMetaItem } from './verbs/save-meta-item.js';
import { disablePackage, enablePackage, updatePackage } from './verbs/update-package.js';
import { RefusalAudit } from './write-path/refusal-audit.js';
import { writeMetadata, type RawRequest, type WritePath } from './write-path/write-metadata.js';

/** A verb as a function. It takes the request unparsed, and answers a `DryRun` when asked for one. */
export type Write<Answer> = (caller: Caller, request: RawRequest) => Promise<Answer | DryRun>;

/** The lifecycle of metadata. Writes check their caller; of the reads, only those that take one do. */
export class MetadataProtocol {
  readonly saveMetaItem = this.verb(saveMetaItem);
  readonly publishMetaItem = this.verb(publishMetaItem);
  readonly deleteMetaItem = this.verb(deleteMetaItem);
  readonly rollbackMetaItem = this.verb(rollbackMetaItem);
  readonly createPackage = this.verb(createPackage);
  readonly updatePackage = this.verb(updatePackage);
  readonly enablePackage = this.verb(enablePackage);
  readonly disablePackage = this.verb(disablePackage);
  readonly publishPackage = this.verb(publishPackage);
  readonly publishPackageDrafts = this.verb(publishPackageDrafts);
  readonly discardPackageDrafts = this.verb(discardPackageDrafts);
  readonly revertStoredPackage = this.verb(revertStoredPackage);
  readonly revertCommit = this.verb(revertCommit);
  readonly rollbackToPackageCommit = this.verb(rollbackToPackageCommit);
  readonly duplicatePackage = this.verb(duplicatePackage);
  readonly reassignOrphanedMetadata = this.verb(reassignOrphanedMetadata);
  readonly deletePackage = this.verb(deletePackage);
  readonly purgeRetired = this.verb(purgeRetired);
  readonly loadCodePackages = this.verb(loadCodePackages);

  readonly items: ItemReads;
  readonly history: HistoryReads;
  readonly visibility: Visibility;
  readonly running: RunningChanges;

  readonly #path: WritePath;

  constructor(
    private readonly services: Services,
    participants: readonly CommitParticipant[],
  ) {
    this.running = new RunningChanges(services);
    this.#path = {
      services,
      running: this.running,
      participants: [grantsParticipant, makersParticipant, dormantParticipant, ...participants],
      refusals: new RefusalAudit(services),
    };
    this.visibility = new Visibility(services);
    this.items = new ItemReads(services, this.visibility);
    this.history = new HistoryReads(services, this.visibility);
  }

  /** The rules of the metadata types. */
  get rules(): Services['rules'] {
    return this.services.rules;
  }

  /** Binds a verb to the one write path. Other packages add theirs this way. */
  verb<Schema extends z.ZodType<WriteOptions>, Answer>(verb: Verb<Schema, Answer>): Write<Answer> {
    return (caller, request) => writeMetadata(this.#path, verb, caller, request);
  }

  /** The plan of `loadCodePackages`. It writes nothing, so whoever may plan an install may ask for it. */
  async planBoot(caller: Caller, request: RawRequest): Promise<RouteAnswer<'planBoot'>> {
    const preview = this.verb({ ...loadCodePackages, access: ROUTES.planBoot.access });
    const { plan } = (await preview(caller, { ...request, dryRun: true })) as DryRun;
    return { plan };
  }

  listDrafts(
    query: RouteQuery<'listDrafts'> = {},
    reader?: Caller,
  ): Promise<RouteAnswer<'listDrafts'>> {
    return this.items.drafts(query, reader);
  }

  auditMetaItem(
    caller: Caller,
    item: ItemKey,
    limit?: number,
  ): Promise<RouteAnswer<'auditMetaItem'>> {
    return this.history.audit(caller, item, limit);
  }

  listCommits(
    packageId: string,
    limit?: number,
    cursor?: string,
    reader?: Caller,
  ): Promise<RouteAnswer<'listCommits'>> {
    return this.history.commits(packageId, limit, cursor, reader);
  }

  listPackages({
    status,
    enabled,
    type,
  }: RouteQuery<'listPackages'> = {}): RouteAnswer<'listPackages'> {
    const records = [...this.services.environment.current.registry.packages].sort(byKey);
    const packages = records
      .map(([, record]) => describePackage(record))
      .filter(
        (each) =>
          (status ?? each.status) === each.status &&
          (enabled ?? each.enabled) === each.enabled &&
          (type ?? each.manifest.type) === each.manifest.type,
      );
    return { packages, total: packages.length };
  }

  getPackage(id: string): RouteAnswer<'getPackage'> {
    return describePackage(packageNamed(this.services.environment.current.registry, id));
  }

  /** A package as it is served, with its overlays, earlier names and every dependency, as a flat manifest. */
  async exportPackage(caller: Caller, id: string): Promise<JsonObject> {
    const confine = await ownRecordsOnly(this.services, caller);
    return this.services.environment.inspect(async (store, snapshot) => {
      const { registry, storage } = snapshot;
      const { manifest } = packageNamed(registry, id);
      const earlier = await readEarlierNames({ store, snapshot }, [id]);
      const items = registry
        .list()
        .filter((row) => row.packageId === id)
        .map((row) => withEarlierNames(row, storage, earlier))
        .map((row) => ({ ...row, body: confine(row.type, row.body) }));
      const { rules, types } = this.services;
      return writeManifest(portableHeader(rules, registry, manifest), items, types);
    });
  }

  listRetired(): Promise<RouteAnswer<'listRetired'>> {
    return this.services.environment.inspect((store, { storage }) => listRetired(store, storage));
  }

  /** Takes in what other nodes have committed since this one's revision. */
  applyRemoteMetadataMutation(): Promise<void> {
    return this.services.environment.inspect(() => Promise.resolve());
  }
}
