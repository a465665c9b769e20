import { createHash } from 'node:crypto';
import { isRefusal, parseJson } from '@objectsmith/core';
import type { CommitRow, ForeignRow, SqlValue } from '@objectsmith/driver-sql';
import { itemRow, type ItemRow } from '@objectsmith/registry';
import {
  isJsonObject,
  PackageIdSchema,
  type ItemKey,
  type Json,
  type TypeTable,
} from '@objectsmith/spec';
import type { LegacyRow } from './tables.js';

/** The tables of a protocol 17 database that say what its metadata is. */
export type Protocol17Tables = Record<'metadata' | 'commits' | 'organizations', ForeignRow[]>;

/** A row that is not copied, and why. */
export interface Skipped extends ItemKey {
  reason: string;
}

/** A row of the source. Without an organization it is the environment's. */
export type SourceRow = ItemRow &
  Pick<LegacyRow, 'id' | 'state'> & { organizationId: string | null };

/** Reads a protocol 17 database's tables in this runtime's terms. */
export class Protocol17Source {
  readonly #organizations: Map<string | null, string | undefined>;

  /** `idsBySlug` holds the organizations that exist here. */
  constructor(
    private readonly tables: Protocol17Tables,
    private readonly types: TypeTable,
    idsBySlug: ReadonlyMap<string, string>,
  ) {
    this.#organizations = new Map(
      tables.organizations.map(({ id, slug }) => [text(id), idsBySlug.get(text(slug) ?? '')]),
    );
  }

  rows(): (SourceRow | Skipped)[] {
    return this.tables.metadata.map((row) => {
      const spelling = text(row.type) ?? '';
      const key = { type: this.types.find(spelling)?.type ?? spelling, name: text(row.name) ?? '' };
      const state = text(row.state) ?? 'active';
      if (state !== 'active' && state !== 'draft') {
        return { ...key, reason: `Its state is "${state}".` };
      }
      const body = json(row.metadata);
      if (!isJsonObject(body)) return { ...key, reason: 'Its metadata is not a JSON object.' };
      const [organizationId, packageId] = [
        this.#organization(row.organization_id),
        packageOf(row.package_id),
      ];
      if (packageId !== null && !PackageIdSchema.safeParse(packageId).success) {
        return { ...key, reason: `"${packageId}" is not a package id.` };
      }
      const digest = createHash('sha256')
        .update(JSON.stringify([organizationId, packageId, state, key]))
        .digest('hex');
      return {
        ...itemRow(key, packageId, body),
        id: `legacy_${digest.slice(0, 16)}`,
        organizationId,
        state,
      };
    });
  }

  /** Its commits, as history. Their revisions lie below zero, before any of this environment's. */
  commits(now: string): CommitRow[] {
    const dated = this.tables.commits.map((row) => ({
      row,
      createdAt: timestamp(row.created_at) ?? now,
    }));
    return dated
      .sort((a, b) => a.createdAt.localeCompare(b.createdAt))
      .map(({ row, createdAt }, at) => ({
        id: text(row.id) ?? `imported_${at}`,
        revision: at - dated.length,
        packageId: packageOf(row.package_id),
        organizationId: this.#organization(row.organization_id),
        operation: row.operation === 'revert' ? 'revert' : 'apply',
        revertible: false,
        message: text(row.message) ?? '',
        actor: text(row.actor),
        keyId: null,
        parentCommitId: text(row.parent_commit_id),
        items: [json(row.items)]
          .flat()
          .filter(isJsonObject)
          .flatMap(({ type, name }) =>
            typeof type === 'string' && typeof name === 'string'
              ? [{ type, name, action: 'update' as const }]
              : [],
          ),
        changes: { items: [], packages: [], storage: [], drafts: [], cleanups: {} },
        createdAt,
      }));
  }

  #organization(value: SqlValue | undefined): string | null {
    const id = text(value);
    return id && (this.#organizations.get(id) ?? id);
  }
}

function text(value: SqlValue | undefined): string | null {
  return value === null || value === undefined || value === '' ? null : String(value);
}

/** Protocol 17 writes the table's own name for an item that has no package. */
function packageOf(value: SqlValue | undefined): string | null {
  return value === 'sys_metadata' ? null : text(value);
}

function timestamp(value: SqlValue | undefined): string | undefined {
  const date = new Date(
    typeof value === 'string' ? value.replace(/^(\S+) ([\d:.]+)$/, '$1T$2Z') : (value ?? NaN),
  );
  return Number.isNaN(+date) ? undefined : date.toISOString();
}

function json(value: SqlValue | undefined): Json | undefined {
  try {
    return parseJson(text(value) ?? '', 'It', 'INVALID_REQUEST', 'text');
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
