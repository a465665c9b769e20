import { isWalled, ObjectsmithError, systemCaller } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import { acceptValue, isBlank, validationFailed, type Snapshot } from '@objectsmith/engine';
import type { Keep } from '@objectsmith/feature';
import { AttemptLimiter, ORGANIZATIONS } from '@objectsmith/identity';
import { legacyRows } from '@objectsmith/legacy';
import { fieldTraits, isList, type JsonObject, type RouteAnswer } from '@objectsmith/spec';
import type { AutomationOptions } from '../automation-options.js';
import { describeForm } from './describe-form.js';
import { findForm } from './find-form.js';

const PER_MINUTE = { read: 120, check: 240, submit: 20 };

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

  /** The options that a form hides, given its answers so far. */
  async states(visit: FormVisit, sent: JsonObject): Promise<RouteAnswer<'getFormStates'>> {
    const { environment, engine } = this.options;
    this.#admit('check', visit);
    const { form, organizationId } = await this.#open(
      environment.database.reader,
      environment.current,
      visit,
    );
    const { hiddenOptions } = await environment.write(
      (transaction, snapshot) =>
        engine
          .recordsWithin(systemCaller(organizationId), transaction, snapshot, {
            cause: { kind: 'form', subject: visit.slug },
            actsForStranger: true,
          })
          .fieldStates(form.object, undefined, askedBy(form, sent)),
      { brief: true, party: organizationId },
    );
    return { readonly: [], hiddenOptions: askedBy(form, hiddenOptions) };
  }

  /** Creates a record from the form's fields. It has no owner, and its sender learns only its id. */
  async submit(
    visit: FormVisit,
    sent: JsonObject,
    changeId: string | undefined,
    keep?: Keep<RouteAnswer<'submitForm'>>,
  ): Promise<RouteAnswer<'submitForm'>> {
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
        demandAnswers(form, sent, snapshot);
        const records = engine.recordsWithin(systemCaller(organizationId), transaction, snapshot, {
          cause: { kind: 'form', subject: visit.slug, changeId },
          actsForStranger: true,
        });
        const { id } = await records.create(form.object, askedBy(form, sent));
        const answer = { object: form.object, id };
        return keep ? keep(transaction, answer) : answer;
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

/** Of some members by field, those of a form's fields. */
function askedBy<Member>(
  { objectSchema }: RouteAnswer<'getForm'>,
  members: Record<string, Member>,
): Record<string, Member> {
  return Object.fromEntries(
    Object.entries(members).filter(([name]) => Object.hasOwn(objectSchema.fields, name)),
  );
}

/** Refuses an answer that lacks what the form asks for. A required checkbox has to be ticked. */
function demandAnswers(
  form: RouteAnswer<'getForm'>,
  sent: JsonObject,
  { registry }: Snapshot,
): void {
  const known = registry.object(form.object)?.fields;
  const missing = Object.entries(form.objectSchema.fields).flatMap(
    ([name, { required, defaultValue = null }]) => {
      const field = known?.get(name);
      if (required !== true || !field) return [];
      const value = Object.hasOwn(sent, name) ? (sent[name] ?? null) : defaultValue;
      if (fieldTraits(field).holds === 'boolean' && !isList(field)) {
        return acceptValue(value, field) === true ? [] : [{ name, fault: 'must be ticked' }];
      }
      return isBlank(value) ? [{ name, fault: 'is required', isLeft: field.required }] : [];
    },
  );
  // What the object itself requires, the engine reports together with the other faults.
  if (missing.every((each) => 'isLeft' in each && each.isLeft)) return;
  throw validationFailed(
    missing.map(({ name, fault }) => ({
      field: name,
      code: 'required',
      message: `"${name}" ${fault}.`,
    })),
  );
}
