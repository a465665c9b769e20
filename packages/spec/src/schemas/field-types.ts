/** Every field type, with the kind of value that it holds. */
export const FIELD_KINDS = {
  text: 'text',
  textarea: 'text',
  email: 'text',
  url: 'text',
  phone: 'text',
  color: 'text',
  markdown: 'text',
  richtext: 'text',
  html: 'text',
  code: 'text',
  autonumber: 'text',
  number: 'number',
  currency: 'number',
  percent: 'number',
  rating: 'number',
  slider: 'number',
  progress: 'number',
  boolean: 'boolean',
  toggle: 'boolean',
  date: 'date',
  datetime: 'datetime',
  time: 'time',
  select: 'option',
  radio: 'option',
  multiselect: 'option',
  checkboxes: 'option',
  tags: 'option',
  lookup: 'reference',
  master_detail: 'reference',
  tree: 'reference',
  user: 'reference',
  json: 'json',
  location: 'json',
  address: 'json',
  formula: 'formula',
  summary: 'summary',
} as const;

export type FieldType = keyof typeof FIELD_KINDS;
export type FieldKind = (typeof FIELD_KINDS)[FieldType];

export const FIELD_TYPES = Object.keys(FIELD_KINDS) as [FieldType, ...FieldType[]];

/** Whether a field's value is worked out when it is read, and so has no storage. */
export function isVirtual(field: { type: FieldType }): boolean {
  return field.type === 'formula' || field.type === 'summary';
}

/** Whether a field holds a list of values. */
export function isList(field: { type: FieldType; multiple?: boolean }): boolean {
  return field.multiple === true || ['multiselect', 'checkboxes', 'tags'].includes(field.type);
}
