import type { FIELD_KINDS, FieldType } from '@objectsmith/spec';

/** What each field type is called, and what it holds. The type ties the kinds to the server's. */
export const FIELD_TYPES: {
  [Type in FieldType]: { label: string; kind: (typeof FIELD_KINDS)[Type] };
} = {
  text: { label: 'Text', kind: 'text' },
  textarea: { label: 'Long text', kind: 'text' },
  email: { label: 'Email', kind: 'text' },
  url: { label: 'URL', kind: 'text' },
  phone: { label: 'Phone', kind: 'text' },
  color: { label: 'Colour', kind: 'text' },
  markdown: { label: 'Markdown', kind: 'text' },
  richtext: { label: 'Rich text', kind: 'text' },
  html: { label: 'HTML', kind: 'text' },
  code: { label: 'Code', kind: 'text' },
  autonumber: { label: 'Auto number', kind: 'text' },
  number: { label: 'Number', kind: 'number' },
  currency: { label: 'Currency', kind: 'number' },
  percent: { label: 'Percent', kind: 'number' },
  rating: { label: 'Rating', kind: 'number' },
  slider: { label: 'Slider', kind: 'number' },
  progress: { label: 'Progress', kind: 'number' },
  boolean: { label: 'Checkbox', kind: 'boolean' },
  toggle: { label: 'Toggle', kind: 'boolean' },
  date: { label: 'Date', kind: 'date' },
  datetime: { label: 'Date and time', kind: 'datetime' },
  time: { label: 'Time', kind: 'time' },
  select: { label: 'Select', kind: 'option' },
  radio: { label: 'Radio buttons', kind: 'option' },
  multiselect: { label: 'Multi-select', kind: 'option' },
  checkboxes: { label: 'Checkboxes', kind: 'option' },
  tags: { label: 'Tags', kind: 'option' },
  lookup: { label: 'Lookup', kind: 'reference' },
  master_detail: { label: 'Parent (master-detail)', kind: 'reference' },
  tree: { label: 'Tree', kind: 'reference' },
  user: { label: 'User', kind: 'reference' },
  json: { label: 'JSON', kind: 'json' },
  location: { label: 'Location', kind: 'json' },
  address: { label: 'Address', kind: 'json' },
  formula: { label: 'Formula', kind: 'formula' },
  summary: { label: 'Summary', kind: 'summary' },
};

/** The types whose text is markup. */
export const MARKUP_TYPES: readonly FieldType[] = ['markdown', 'richtext', 'html'];

/** The types whose text runs over several lines. */
export const LONG_TYPES: readonly FieldType[] = [...MARKUP_TYPES, 'textarea', 'code'];

/** The types that hold a list without saying `multiple`. */
export const LIST_TYPES: readonly FieldType[] = ['multiselect', 'checkboxes', 'tags'];
