import { isWalled, ObjectsmithError, systemCaller } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import { isBlank, validationFailed, type Snapshot } from '@objectsmith/engine';
import { AttemptLimiter, ORGANIZATIONS } from '@objectsmith/identity';
import { legacyRows } from '@objectsmith/legacy';
import { own, type JsonObject, type RouteAnswer } from '@objectsmith/spec';
import type { AutomationOptions } from '../automation-options.js';
import { describeForm } from './describe-form.js';
import { findForm } from './find-form.js';

const PER_MINUTE = { read: 120, submit: 20 };

/** Which form is asked for, and by whom. */
export interface FormVisit {
  slug: string;
  /** The slug of an organization. It counts under a wall only. */
  org: string | undefined;
  address: string;
}

/** Forms for people who have not signed in. */
export class PublicForms {
  readonly #limiter = new AttemptLimiter();

  constructor(private readonly options: AutomationOptions) {}

  async get(visit: FormVisit): Promise<RouteAnswer<'getForm'>> {
    const { database, current } = this.options.environment;
    this.#admit('read', visit);
    return (await this.#open(database.reader, current, visit)).form;
  }

  /** Creates a record from the form's fields. It has no owner, and its sender learns only its id. */
  async submit(visit: FormVisit, sent: JsonObject): Promise<RouteAnswer<'submitForm'>> {
    const { environment, engine } = this.options;
    this.#admit('submit', visit);
    // Asked twice: a stranger's guess is not worth the write lock, and a withdrawal must not be outrun.
    const { organizationId: party } = await this.#open(
      environment.database.reader,
      environment.current,
      visit,
    );
    return environment.write(
      async (transaction, snapshot) => {
        const { form, organizationId } = await this.#open(transaction, snapshot, visit);
        const fields = Object.entries(form.objectSchema.fields);
        const missing = fields.filter(
          ([name, { required, defaultValue = null }]) =>
            required === true &&
            isBlank(Object.hasOwn(sent, name) ? (sent[name] ?? null) : defaultValue),
        );
        // What the object itself requires, the engine reports together with the other faults.
        const known = snapshot.registry.object(form.object)?.fields;
        if (missing.some(([name]) => !known?.get(name)?.required)) {
          throw validationFailed(
            missing.map(([field]) => ({
              field,
              code: 'required',
              message: `"${field}" is required.`,
            })),
          );
        }
        const data = fields.flatMap(([name]) =>
          Object.hasOwn(sent, name) ? [[name, own(sent, name)]] : [],
        );
        const records = engine.recordsWithin(systemCaller(organizationId), transaction, snapshot, {
          cause: { kind: 'form' },
        });
        const { id } = await records.create(form.object, Object.fromEntries(data) as JsonObject);
        return { object: form.object, id };
      },
      { party },
    );
  }

  /** An unknown form, a withdrawn one and an unknown organization all get one answer. */
  async #open(
    store: Store,
    snapshot: Snapshot,
    { slug, org }: FormVisit,
  ): Promise<{ form: RouteAnswer<'getForm'>; organizationId: string }> {
    const { posture, defaultOrganizationId } = this.options.environment.tenancy;
    const organizationId = isWalled(posture)
      ? (await store.table(ORGANIZATIONS).first({ slug: org ?? '' }))?.id
      : defaultOrganizationId;
    const view =
      organizationId &&
      findForm(snapshot, await legacyRows(store, snapshot), slug, [
        ...new Set([defaultOrganizationId, organizationId]),
      ]);
    const object = view && snapshot.registry.object(view.object);
    if (!view || !object || !snapshot.registry.isEnabled(object.packageId)) {
      throw new ObjectsmithError('FORM_NOT_FOUND', 'There is no such form.');
    }
    return { form: describeForm(slug, view, object), organizationId };
  }

  #admit(action: keyof typeof PER_MINUTE, { address }: FormVisit): void {
    if (this.options.rateLimit) this.#limiter.admit([[`${action} ${address}`, PER_MINUTE[action]]]);
  }
}
