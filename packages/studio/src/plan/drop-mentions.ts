import type { Issue, Json, JsonObject } from '@objectsmith/spec';
import { loadItem } from '../editors/stored-item.js';
import { keyOf } from '../packages/package-contents.js';
import { api } from '../server/client.js';
import { isObject, memberOf } from '../text/json.js';
import { t } from '../words/t.js';

/** Where an item merely lists a field. A filter or a rule that names one has a meaning, and is left to its author. */
const LISTINGS: Record<string, RegExp> = {
  view: /^config\.(columns|sections\.\d+\.fields)\.\d+(?=(\.field)?$)/,
  permission: /^fields\.\w+\.\w+$/,
};

function listingOf({ type, path, code }: Issue): string | undefined {
  return code === 'unknown_reference' ? memberOf(LISTINGS, type)?.exec(path)?.[0] : undefined;
}

/** The problems that go away by taking a missing field off a list. */
export function mentionsIn(problems: readonly Issue[]): Issue[] {
  return problems.filter((problem) => listingOf(problem) !== undefined);
}

/** Saves drafts of the items without those mentions. */
export async function dropMentions(packageId: string, mentions: readonly Issue[]): Promise<void> {
  for (const { type, name } of new Map(mentions.map((each) => [keyOf(each), each])).values()) {
    const stored = await loadItem({ type, name }, true);
    if (stored?.packageId !== packageId) {
      throw new Error(
        t('"{name}" belongs to another package. Change and publish it there first.', { name }),
      );
    }
    const paths = mentions.filter((each) => keyOf(each) === keyOf({ type, name })).map(listingOf);
    const body = without(stored.body, new Set(paths)) as JsonObject;
    await api.saveMetaItem({
      type,
      name,
      body,
      ifMatch: stored.version,
      query: { package: packageId, mode: 'draft' },
    });
  }
}

function without(value: Json, paths: ReadonlySet<string | undefined>, prefix = ''): Json {
  if (!isObject(value) && !Array.isArray(value)) return value;
  const kept = Object.entries(value)
    .filter(([key]) => !paths.has(prefix + key))
    .map(([key, member]) => [key, without(member, paths, `${prefix}${key}.`)] as const);
  return Array.isArray(value) ? kept.map(([, member]) => member) : Object.fromEntries(kept);
}
