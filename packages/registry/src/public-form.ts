import { isComputed, type ViewDefinition } from '@objectsmith/spec';
import type { ResolvedField, ResolvedObject } from './resolved-object.js';

/** The last part of a form's `publicLink`, if that is a slug. */
export function slugOf(view: ViewDefinition): string | undefined {
  return /^(?:\/?forms\/|\/)?([\w-]+)$/.exec(view.config?.sharing?.publicLink ?? '')?.[1];
}

/** The guards on a form's link that this runtime cannot keep. Without them it would be open to all. */
export function lostGuards({ config }: ViewDefinition): string[] {
  return (['password', 'allowedDomains', 'expiresAt'] as const).filter((key) => {
    const guard = config?.sharing?.[key];
    return Array.isArray(guard) ? guard.length > 0 : Boolean(guard);
  });
}

/**
 * A field that a stranger may fill in. The server's own are none, and neither is a lookup: whether
 * an id is accepted would tell that its record exists.
 */
export function publicField(object: ResolvedObject, name: string): ResolvedField | undefined {
  const field = object.fields.get(name);
  const isClosed =
    !field ||
    isComputed(field) ||
    field.readonly === true ||
    field.hidden === true ||
    field.reference !== undefined;
  return isClosed ? undefined : field;
}

/** A field as a form lists it. */
interface FormEntry {
  field: string;
  required?: boolean;
  [setting: string]: unknown;
}

/** The sections of a form, with each field in one spelling, and without those that the form itself closes. */
export function sectionsOf(view: ViewDefinition): { label?: string; fields: FormEntry[] }[] {
  return (view.config?.sections ?? []).map(({ label, fields = [] }) => ({
    label,
    fields: fields
      .map((entry): FormEntry => (typeof entry === 'string' ? { field: entry } : entry))
      .filter(({ readonly, hidden }) => readonly !== true && hidden !== true),
  }));
}
