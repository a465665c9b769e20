import { ObjectsmithError, type Principal } from '@objectsmith/core';
import type { Cipher } from '@objectsmith/feature';
import type { Screen } from '@objectsmith/spec';
import type { AutomationOptions } from '../automation-options.js';
import { currentNames, type Reading } from '../run/current-names.js';
import type { Captured } from '../run/values.js';
import { WAITS, type WaitRow } from '../tables.js';

/** What the wait of a screen keeps. */
export interface StoredScreen {
  screen: Screen;
  /** By field, its `visibleWhen`. */
  conditions: Record<string, Captured>;
  /** The revision whose names it bears. */
  revision: number;
}

/** Nothing for a screen that another OS_SECRET has sealed. */
export function openScreen(
  cipher: Cipher,
  { detail, runId }: Pick<WaitRow, 'detail' | 'runId'>,
): StoredScreen | undefined {
  const text = cipher.open(detail ?? '', runId);
  return typeof text === 'string' ? (JSON.parse(text) as StoredScreen) : undefined;
}

/** The screen at which a run waits for a user, under today's names: the first, or the one with an id. */
export async function screenFor(
  { cipher, engine }: AutomationOptions,
  { store, snapshot }: Pick<Reading, 'store' | 'snapshot'>,
  runId: string,
  { userId }: Principal,
  id?: string,
): Promise<StoredScreen | undefined> {
  const waits = await store
    .table(WAITS)
    .find(
      { runId, userId, answeredAt: null },
      { only: ['id', 'runId', 'organizationId', 'detail'], orderBy: ['place'] },
    );
  const wait = waits.find((each) => id === undefined || each.id === id);
  if (!wait) return undefined;
  const stored = openScreen(cipher, wait);
  if (!stored) {
    const message =
      'This screen is stored under another OS_SECRET. Cancel the run, and start again.';
    throw new ObjectsmithError('RESOURCE_CONFLICT', message);
  }
  const { organizationId } = wait;
  const names = await currentNames(stored.revision, { store, snapshot, engine, organizationId });
  const { objectName, defaults, fields } = stored.screen;
  const screen: Screen = {
    ...stored.screen,
    fields: fields.map((field) => ({
      ...field,
      reference: field.reference && names.object(field.reference),
    })),
    objectName: objectName && names.object(objectName),
    defaults: objectName && defaults ? await names.record(objectName, defaults) : undefined,
  };
  return { ...stored, screen };
}
