import type { ItemKey, JsonObject, RouteAnswer } from '@objectsmith/spec';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { packageOf } from '../text/json.js';

/** An item as the server has it. */
export interface StoredItem {
  /** Its draft if it has one, and else what is published. */
  body: JsonObject;
  version: string;
  published: JsonObject | undefined;
  packageId: string | undefined;
}

/** An item; `null` if it is gone. */
export async function loadItem(key: ItemKey, withDraft: boolean): Promise<StoredItem | null> {
  const [published, draft] = await Promise.all([
    read(key, 'active'),
    withDraft ? read(key, 'draft') : undefined,
  ]);
  const current = draft ?? published;
  if (!current) return null;
  const { _packageId, ...body } = current.item;
  return {
    body,
    version: current.version,
    published: published?.item,
    packageId: packageOf(current.item),
  };
}

async function read(
  key: ItemKey,
  state: 'active' | 'draft',
): Promise<RouteAnswer<'getMetaItem'> | undefined> {
  try {
    return await api.getMetaItem({ ...key, query: { state } });
  } catch (error) {
    if (hasCode(error as Error, 'RESOURCE_NOT_FOUND')) return undefined;
    throw error;
  }
}
