import { systemCaller } from '@objectsmith/core';
import { acceptValue, isBlank, validationFailed, type Snapshot } from '@objectsmith/engine';
import type { Keep } from '@objectsmith/feature';
import { AttemptLimiter } from '@objectsmith/identity';
import { fieldTraits, isList, type JsonObject, type RouteAnswer } from '@objectsmith/spec';
import { libraryOf, type Wording } from '@objectsmith/translations';
import type { AutomationOptions } from '../automation-options.js';
import { openForm, type FormAddress } from './open-form.js';

const PER_MINUTE = { read: 120, check: 240, submit: 20 };

export interface FormVisit extends FormAddress {
  /** The visitor's. */
  address: string;
  /** The visitor's `Accept-Language`. */
  languages?: string | undefined;
}

/** Forms for people who have not signed in. */
export class PublicForms {
  readonly #limiter = new AttemptLimiter();

  constructor(private readonly options: AutomationOptions) {}

  async get(visit: FormVisit): Promise<RouteAnswer<'getForm'>> {
    const { environment } = this.options;
    this.#admit('read', visit);
    const { organizationId, packageId, worded } = await openForm(environment, visit);
    const library = await libraryOf(environment, organizationId);
    const locales = library.locales.map(({ code }) => code);
    return {
      ...worded(library.forReader(visit.languages)),
      ...(locales.length > 1 && { locales }),
      language: library.languageOf(packageId, visit.languages),
    };
  }

  /** The options that a form hides, given its answers so far. */
  async states(visit: FormVisit, sent: JsonObject): Promise<RouteAnswer<'getFormStates'>> {
    const { environment, engine } = this.options;
    this.#admit('check', visit);
    const { form, organizationId } = await openForm(environment, visit);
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
    const { organizationId: party } = await openForm(environment, visit);
    const { wordRule } = await this.#wordingFor(visit, party);
    return environment.write(
      async (transaction, snapshot) => {
        const { form, organizationId } = await openForm(environment, visit, transaction, snapshot);
        demandAnswers(form, sent, snapshot);
        const caller = { ...systemCaller(organizationId), wordRule };
        const records = engine.recordsWithin(caller, transaction, snapshot, {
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

  async #wordingFor({ languages }: FormVisit, organizationId: string): Promise<Wording> {
    return (await libraryOf(this.options.environment, organizationId)).forReader(languages);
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
