import { createHash } from 'node:crypto';
import { remember } from '@objectsmith/core';
import {
  canonicalJson,
  DEFINITION_SCHEMAS,
  type Definitions,
  type ItemKey,
  type JsonObject,
  type PackageHeader,
  type PackageSource,
} from '@objectsmith/spec';

/** Where a published item lives: in the package that ships it, or in the environment, which wins. */
export type Layer = 'package' | 'environment';

/** One stored version of an item, as its author wrote it. */
export interface ItemRow extends ItemKey {
  packageId: string | null;
  body: JsonObject;
  hash: string;
}

/** An unpublished version. `base` is what was served when it was begun. */
export interface DraftRow extends ItemRow {
  base: JsonObject | null;
  updatedAt: string;
  updatedBy: string | null;
  /** The API key that saved it, if one did. */
  keyId?: string | null;
}

export interface PackageRecord {
  manifest: PackageHeader & JsonObject;
  source: PackageSource;
  enabled: boolean;
  /** Whether `publish` has been called on it. */
  published: boolean;
  installedAt: string;
  installedBy: string | null;
  updatedAt: string;
}

/** A published row before and after a change. An absent side means that there is no row. */
export interface ItemChange extends ItemKey {
  layer: Layer;
  before?: ItemRow;
  after?: ItemRow;
}

export interface DraftChange extends ItemKey {
  before?: DraftRow;
  after?: DraftRow;
}

export interface PackageChange {
  id: string;
  before?: PackageRecord;
  after?: PackageRecord;
}

/** An item's identity as one string. */
export function keyOf({ type, name }: ItemKey): string {
  return `${type}/${name}`;
}

/** The identity of an item's row in one layer. */
export function slotOf(change: ItemKey & { layer: Layer }): string {
  return `${change.layer}:${keyOf(change)}`;
}

const hashes = new WeakMap<JsonObject, string>();

/** A hash of an item's content, whatever the order of its keys. */
function contentHash(body: JsonObject): string {
  return remember(
    hashes,
    body,
    () => `sha256:${createHash('sha256').update(canonicalJson(body)).digest('hex')}`,
  );
}

/** A row for a body. */
export function itemRow(
  { type, name }: ItemKey,
  packageId: string | null,
  body: JsonObject,
): ItemRow {
  return { type, name, packageId, body, hash: contentHash(body) };
}

/** Whether two rows say the same, absent rows included. */
export function sameRow(a: ItemRow | undefined, b: ItemRow | undefined): boolean {
  return a?.hash === b?.hash && a?.packageId === b?.packageId;
}

const parsed = new WeakMap<JsonObject, { value: unknown }>();

/** A row read through its type's schema, once. Absent for a row of another type, or a malformed one. */
export function definitionOf<Type extends keyof Definitions>(
  row: Pick<ItemRow, 'type' | 'body'> | undefined,
  type: Type,
): Definitions[Type] | undefined {
  if (row?.type !== type) return undefined;
  const { value } = remember(parsed, row.body, () => ({
    value: DEFINITION_SCHEMAS[type].safeParse(row.body).data,
  }));
  return value as Definitions[Type] | undefined;
}
