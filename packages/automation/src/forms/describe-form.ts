import {
  publicField,
  sectionsOf,
  type ResolvedField,
  type ResolvedObject,
} from '@objectsmith/registry';
import {
  embeddedSource,
  holdsFiles,
  LIMITS,
  toJson,
  type JsonObject,
  type RouteAnswer,
  type ViewDefinition,
} from '@objectsmith/spec';

/** What a stranger is told of a field. Its rules and expressions may name other fields, and stay behind. */
const SHOWN = [
  ...['name', 'type', 'label', 'description', 'placeholder', 'inlineHelpText', 'helpText', 'rows'],
  ...[
    'options',
    'accept',
    'multiple',
    'min',
    'max',
    'scale',
    'step',
    'minLength',
    'maxLength',
    'currency',
  ],
];

/** What a form may word in its own way. */
const WORDING = ['label', 'placeholder', 'helpText'];

/** A form with its public fields, and nothing else of its object. */
export function describeForm(
  slug: string,
  view: ViewDefinition,
  object: ResolvedObject,
): RouteAnswer<'getForm'> {
  const fields = new Map<string, JsonObject>();
  const sections = sectionsOf(view).map(({ label, fields: listed }) => ({
    label,
    fields: listed.flatMap((entry) => {
      const field = publicField(object, entry.field);
      if (!field) return [];
      const required = entry.required === true || field.required === true;
      const wording = WORDING.flatMap((key) => {
        const text = entry[key];
        return typeof text === 'string' ? [[key, text] as const] : [];
      });
      fields.set(field.name, { ...describeField(field), ...Object.fromEntries(wording), required });
      return [{ field: field.name, required }];
    }),
  }));
  const { label, description, submitBehavior } = view.config ?? {};
  return {
    slug,
    object: object.name,
    form: {
      label: view.label ?? label,
      description: view.description ?? (typeof description === 'string' ? description : undefined),
      sections,
      submitBehavior: submitBehavior && {
        title: submitBehavior.title,
        message: submitBehavior.message,
      },
    },
    objectSchema: {
      name: object.name,
      label: object.definition.label,
      fields: Object.fromEntries(fields),
    },
  };
}

function describeField(field: ResolvedField): JsonObject {
  const isPlain = embeddedSource(field.defaultValue) === undefined;
  const keys = Object.entries(field).filter(
    ([key]) => SHOWN.includes(key) || (key === 'defaultValue' && isPlain),
  );
  // That an option has a condition is all that the page is told. It then asks which ones are hidden.
  const options = field.options?.map(({ visibleWhen = null, ...option }) => ({
    ...option,
    visibleWhen: visibleWhen === null ? undefined : true,
  }));
  const maxSize = Math.min(field.maxSize ?? Infinity, LIMITS.formFileBytes);
  return toJson({ ...Object.fromEntries(keys), options, ...(holdsFiles(field) && { maxSize }) });
}
