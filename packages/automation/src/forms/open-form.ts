import { ObjectsmithError } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { Environment } from '@objectsmith/engine';
import { legacyRows } from '@objectsmith/legacy';
import type { RouteAnswer } from '@objectsmith/spec';
import type { Wording } from '@objectsmith/translations';
import { describeForm } from './describe-form.js';
import { findForm } from './find-form.js';
import { organizationVisited } from './organization-visited.js';

/** Which form is asked for. */
export interface FormAddress {
  slug: string;
  /** The slug of an organization. It counts under a wall only. */
  org: string | undefined;
}

interface OpenForm {
  form: RouteAnswer<'getForm'>;
  organizationId: string;
  /** That of its object. */
  packageId: string | null;
  /** The same form in a language. */
  worded: (wording: Wording) => RouteAnswer<'getForm'>;
}

/** An unknown form, a withdrawn one and an unknown organization all get one answer. */
export async function openForm(
  environment: Environment,
  { slug, org }: FormAddress,
  store: Store = environment.database.reader,
  snapshot = environment.current,
): Promise<OpenForm> {
  const { defaultOrganizationId } = environment.tenancy;
  const organizationId = await organizationVisited(environment, org, store);
  const view =
    organizationId &&
    findForm(snapshot, await legacyRows(store, snapshot), slug, [
      ...new Set([defaultOrganizationId, organizationId]),
    ]);
  const object = view && snapshot.registry.object(view.object);
  if (!view || !object || !snapshot.registry.isEnabled(object.packageId)) {
    throw new ObjectsmithError('FORM_NOT_FOUND', 'There is no such form.');
  }
  const worded: OpenForm['worded'] = (wording) =>
    describeForm(slug, wording.item('view', view), {
      ...object,
      definition: wording.item('object', object.definition),
      fields: new Map(
        [...object.fields].map(([name, field]) => [name, wording.field(object.name, field)]),
      ),
    });
  return {
    form: describeForm(slug, view, object),
    organizationId,
    packageId: object.packageId,
    worded,
  };
}
