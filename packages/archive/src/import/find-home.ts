import { isWalled, parseRequest, type Tenancy } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { organizationNamed, REMOVED_ORGANIZATIONS, USERS } from '@objectsmith/identity';
import { SlugSchema } from '@objectsmith/spec';
import type { Manifest } from '../manifest.js';
import { isUuid } from './derived-id.js';
import type { Problems } from './problems.js';

/** The organization that an archive becomes. */
export interface Home {
  id: string;
  slug: string;
  /** Without a wall it is the Default Organization, which is there already. */
  exists: boolean;
}

export async function findHome(
  store: Store,
  { posture, defaultOrganizationId }: Tenancy,
  archived: Manifest['organization'],
  chosenSlug: string | undefined,
  problems: Problems,
): Promise<Home> {
  const slug = parseRequest(SlugSchema, chosenSlug ?? archived.slug);
  if (!(await store.table(USERS).first({ isOperator: true }))) {
    problems.add('This environment has no operator yet. Start the app once.');
  }
  const holder = await organizationNamed(store, slug);
  if (!isWalled(posture)) {
    // The server may well run behind a wall that this command was not told of.
    if (holder !== defaultOrganizationId) {
      problems.add(
        `The "single" posture has one organization. Set OS_TENANCY_POSTURE to add "${slug}", or pass --slug default to make it that one.`,
      );
    }
    return { id: defaultOrganizationId, slug, exists: true };
  }
  const removed = store.table(REMOVED_ORGANIZATIONS);
  if (holder !== undefined || (await removed.first({ slug }))) {
    problems.add(`An organization has the slug "${slug}" already. Pass --slug with another.`);
  }
  const isFree =
    isUuid(archived.id) &&
    (await organizationNamed(store, archived.id)) === undefined &&
    !(await removed.first({ id: archived.id }));
  return { id: isFree ? archived.id : newId(), slug, exists: false };
}
