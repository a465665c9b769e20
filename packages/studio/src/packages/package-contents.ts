import type { ItemKey, Package } from '@objectsmith/spec';
import { useOutletContext } from 'react-router';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';

/** An item of a package: published, a draft, or both. */
export interface Entry extends ItemKey {
  label?: string;
  isPublished: boolean;
  /** The environment has its own version of what the package ships. */
  overlaid: boolean;
  draftedAt?: string;
  /** Who last saved its draft. */
  draftedBy?: string | null;
}

export interface Contents {
  id: string;
  target: Package;
  entries: Entry[];
  draftCount: number;
}

/** A package with its items; `null` if there is none of that id. Drafts are for authors to see. */
export async function loadContents(id: string, isAuthor: boolean): Promise<Contents | null> {
  try {
    const [target, { items }, { drafts }] = await Promise.all([
      api.getPackage({ id }),
      api.listPackageItems({ id }),
      isAuthor ? api.listDrafts({ query: { packageId: id } }) : { drafts: [] },
    ]);
    const entries = new Map<string, Entry>(
      items.map((item) => [keyOf(item), { ...item, isPublished: true }]),
    );
    for (const { type, name, updatedAt, updatedBy } of drafts) {
      const key = keyOf({ type, name });
      entries.set(key, {
        type,
        name,
        isPublished: false,
        overlaid: false,
        ...entries.get(key),
        draftedAt: updatedAt,
        draftedBy: updatedBy,
      });
    }
    return {
      id,
      target,
      entries: [...entries.values()].sort((a, b) => a.name.localeCompare(b.name)),
      draftCount: drafts.length,
    };
  } catch (error) {
    if (hasCode(error as Error, 'RESOURCE_NOT_FOUND')) return null;
    throw error;
  }
}

export function keyOf({ type, name }: ItemKey): string {
  return `${type}/${name}`;
}

/** The package that the screen is inside. */
export function useContents(): Contents {
  return useOutletContext<Contents>();
}
