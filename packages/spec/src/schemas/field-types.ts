// Studio's bundle holds this file, so it imports nothing.

/** The object whose records are the users. */
export const USER_OBJECT = 'sys_user';

/** The plainest field. */
export const TEXT_FIELD = { type: 'text' } as const;

/** The types of the fields that every record has. */
export const SYSTEM_FIELD_TYPES = {
  id: 'text',
  organization_id: 'text',
  owner_id: 'user',
  created_at: 'datetime',
  created_by: 'user',
  updated_at: 'datetime',
  updated_by: 'user',
} as const;

/** What a secret that has a value reads as. Writing it changes nothing. */
export const SECRET_MASK = '••••••••';

/** What a field type is like. Code asks for one of these, and never for the type's name. */
export interface FieldTraits<Kind extends string = FieldKind> {
  /** What Studio calls it. */
  label: string;
  /** The types of one kind share the code that stores, imports and shows their values. */
  kind: Kind;
  /** One value, as JSON. */
  holds: 'string' | 'number' | 'boolean' | 'any';
  /** The JSON that a value has to be: an object, a list or a map of objects, or a list of numbers. */
  structure: 'object' | 'list' | 'map' | 'numbers' | null;
  /** What a value marks on the calendar. Expressions see either as a timestamp. */
  calendar: 'day' | 'moment' | null;
  /** How many values a field has. With `either`, its `multiple` decides. */
  count: 'one' | 'many' | 'either';
  /** Where a value comes from. That of an expression or a roll-up is not stored. */
  filledBy: 'writer' | 'counter' | 'expression' | 'rollup';
  /** The key that a field cannot do without. Where `options` is not needed, they are suggestions. */
  needs: 'options' | 'reference' | 'expression' | 'summaryOperations' | null;
  /** The keys of a field that mean something for this type, and not for every other. */
  keys: readonly string[];
  /** Whose records a value points at. `self` is the field's own object, unless it names another. */
  target: 'named' | 'self' | 'users' | null;
  /** The record belongs to the one that it points at, and is deleted with it. */
  isOwned: boolean;
  /** The database can compare single values, so they can be filtered, sorted and grouped. */
  isComparable: boolean;
  /** Free text: it is searched unless the field opts out, and can name a record. */
  isText: boolean;
  /** Values are stored encrypted, and read as `SECRET_MASK`. */
  isSecret: boolean;
  /** Values are stored as they were typed, and compare whatever the case of their ASCII letters. */
  isCaseless: boolean;
  /** A value may run over several lines. */
  isLong: boolean;
  /** A value may be written with a percent sign. */
  isPercentage: boolean;
  /** A value is an amount in some currency. */
  isMoney: boolean;
  /** The decimals of a field that gives no `scale`. */
  scale: number | undefined;
  /** The media types that its files must have, whatever the field's own `accept`. */
  media: string | null;
}

const PLAIN = {
  holds: 'string',
  structure: null,
  calendar: null,
  count: 'either',
  filledBy: 'writer',
  needs: null,
  keys: [],
  target: null,
  isOwned: false,
  isComparable: true,
  isText: false,
  isSecret: false,
  isCaseless: false,
  isLong: false,
  isPercentage: false,
  isMoney: false,
  scale: undefined,
  media: null,
} as const;

const TEXT = {
  ...PLAIN,
  kind: 'text',
  isText: true,
  keys: ['minLength', 'maxLength', 'searchable'],
} as const;
const NUMBER = {
  ...PLAIN,
  kind: 'number',
  holds: 'number',
  keys: ['min', 'max', 'scale'],
} as const;
const BOOLEAN = { ...PLAIN, kind: 'boolean', holds: 'boolean' } as const;
const OPTION = { ...PLAIN, kind: 'option', needs: 'options', keys: ['options'] } as const;
const REFERENCE = {
  ...PLAIN,
  kind: 'reference',
  needs: 'reference',
  target: 'named',
  keys: ['reference', 'deleteBehavior'],
} as const;
const DOCUMENT = {
  ...PLAIN,
  kind: 'json',
  holds: 'any',
  isComparable: false,
  isLong: true,
} as const;
const ATTACHMENT = {
  ...PLAIN,
  kind: 'attachment',
  holds: 'any',
  keys: ['accept', 'maxSize'],
  isComparable: false,
} as const;
const STRUCTURED = { ...DOCUMENT, kind: 'structured', count: 'one' } as const;
const OPAQUE = { ...PLAIN, count: 'one', isComparable: false } as const;
const SECRET = {
  ...OPAQUE,
  kind: 'secret',
  isSecret: true,
  keys: ['minLength', 'maxLength'],
} as const;
const COMPUTED = { ...PLAIN, holds: 'any', count: 'one' } as const;

const TRAITS = {
  /** One line of text. `""` counts as no value. */
  text: { ...TEXT, label: 'Text' },
  /** Several lines of text. */
  textarea: { ...TEXT, label: 'Long text', isLong: true },
  /** An address, which compares without case. See docs/package-format.md#email-addresses. */
  email: { ...TEXT, label: 'Email', isCaseless: true },
  /** A web address. `www.example.com` gets `https://`. */
  url: { ...TEXT, label: 'URL' },
  /** A phone number. */
  phone: { ...TEXT, label: 'Phone' },
  /** A colour, as text. */
  color: { ...TEXT, label: 'Colour' },
  /** Text in Markdown. */
  markdown: { ...TEXT, label: 'Markdown', isLong: true },
  /** Formatted text. */
  richtext: { ...TEXT, label: 'Rich text', isLong: true },
  /** Text in HTML. */
  html: { ...TEXT, label: 'HTML', isLong: true },
  /** Source code. */
  code: { ...TEXT, label: 'Code', isLong: true },
  /** Text, which Studio shows as a QR code. */
  qrcode: { ...TEXT, label: 'QR code' },
  /** A picture as a `data:` address, or a typed name. It is not searched or sorted. */
  signature: { ...OPAQUE, label: 'Signature', kind: 'signature', keys: ['maxLength'] },
  /** The same as `secret`. */
  password: { ...SECRET, label: 'Password' },
  /** Text that is stored encrypted, and reads as `••••••••`. See docs/secrets.md. */
  secret: { ...SECRET, label: 'Secret' },
  /** Text such as `T-0001`, which counts up in each organization. */
  autonumber: {
    ...TEXT,
    label: 'Auto number',
    count: 'one',
    filledBy: 'counter',
    keys: [...TEXT.keys, 'autonumberFormat'],
  },
  /** A number of at most 15 digits before the point. */
  number: { ...NUMBER, label: 'Number' },
  /** An amount, with two decimals by default. */
  currency: { ...NUMBER, label: 'Currency', isMoney: true, scale: 2 },
  /** A number that may be written with a percent sign. */
  percent: { ...NUMBER, label: 'Percent', isPercentage: true },
  /** The same as `number`. */
  rating: { ...NUMBER, label: 'Rating' },
  /** The same as `number`. */
  slider: { ...NUMBER, label: 'Slider' },
  /** A number that may be written with a percent sign. */
  progress: { ...NUMBER, label: 'Progress', isPercentage: true },
  /** `true`, `false` or null. */
  boolean: { ...BOOLEAN, label: 'Checkbox' },
  /** The same as `boolean`. */
  toggle: { ...BOOLEAN, label: 'Toggle' },
  /** A day, as in `2031-03-10`. A timestamp becomes the day that it was written with. */
  date: { ...PLAIN, label: 'Date', kind: 'day', calendar: 'day' },
  /** A moment in UTC, with milliseconds. Input without an offset is in the organization's time zone. */
  datetime: { ...PLAIN, label: 'Date and time', kind: 'moment', calendar: 'moment' },
  /** A time of day, as in `13:45:00`. */
  time: { ...PLAIN, label: 'Time', kind: 'time' },
  /** The `value` of one of its options. */
  select: { ...OPTION, label: 'Select' },
  /** The same, chosen with radio buttons. */
  radio: { ...OPTION, label: 'Radio buttons' },
  /** A list of its options' values. */
  multiselect: { ...OPTION, label: 'Multi-select', count: 'many' },
  /** The same as `multiselect`. */
  checkboxes: { ...OPTION, label: 'Checkboxes', count: 'many' },
  /** A list of texts, which need not be among its options. */
  tags: { ...OPTION, label: 'Tags', count: 'many', needs: null },
  /** The id of a record of the object in `reference`. */
  lookup: { ...REFERENCE, label: 'Lookup' },
  /** The id of the record's parent. Deleting the parent deletes the record. */
  master_detail: { ...REFERENCE, label: 'Parent (master-detail)', count: 'one', isOwned: true },
  /** The id of another record of the same object. */
  tree: { ...REFERENCE, label: 'Tree', count: 'one', needs: null, target: 'self' },
  /** The id of a member. */
  user: { ...REFERENCE, label: 'User', needs: null, target: 'users' },
  /** A JSON object. A `json_schema` rule can say what is in it. */
  composite: { ...STRUCTURED, label: 'Group of values', structure: 'object' },
  /** A list of JSON objects. */
  repeater: { ...STRUCTURED, label: 'Rows', structure: 'list' },
  /** A JSON object whose members are objects. */
  record: { ...STRUCTURED, label: 'Named rows', structure: 'map' },
  /** A list of numbers. */
  vector: {
    ...STRUCTURED,
    label: 'Vector',
    kind: 'vector',
    structure: 'numbers',
    keys: ['dimensions'],
  },
  /** Any JSON. */
  json: { ...DOCUMENT, label: 'JSON' },
  /** Any JSON. */
  location: { ...DOCUMENT, label: 'Location' },
  /** Any JSON. */
  address: { ...DOCUMENT, label: 'Address' },
  /** An uploaded file. See docs/files.md. */
  file: { ...ATTACHMENT, label: 'File' },
  /** A file that is an image. */
  image: { ...ATTACHMENT, label: 'Image', media: 'image/*' },
  /** A file that is an image. */
  avatar: { ...ATTACHMENT, label: 'Avatar', media: 'image/*' },
  /** A file that is a video. */
  video: { ...ATTACHMENT, label: 'Video', media: 'video/*' },
  /** A file that is a sound. */
  audio: { ...ATTACHMENT, label: 'Audio', media: 'audio/*' },
  /** The result of its `expression`, worked out at each read. See docs/across-records.md. */
  formula: {
    ...COMPUTED,
    label: 'Formula',
    kind: 'formula',
    filledBy: 'expression',
    needs: 'expression',
    keys: ['expression', 'scale'],
    isComparable: false,
  },
  /** A roll-up: a count, sum, average, minimum or maximum over child records. */
  summary: {
    ...COMPUTED,
    label: 'Summary',
    kind: 'summary',
    filledBy: 'rollup',
    needs: 'summaryOperations',
    keys: ['summaryOperations'],
  },
} as const satisfies Record<string, FieldTraits<string>>;

export type FieldType = keyof typeof TRAITS;
export type FieldKind = (typeof TRAITS)[FieldType]['kind'];

type Needs<Type extends FieldType> = (typeof TRAITS)[Type]['needs'];

/** The types that cannot do without some key, each with that key. */
export type NeededKey = {
  [Type in FieldType as Needs<Type> extends null ? never : Type]: Needs<Type>;
};

export const FIELD_TYPES = Object.keys(TRAITS) as [FieldType, ...FieldType[]];

interface Typed {
  type: FieldType;
  multiple?: boolean;
  reference?: string;
}

/** Each value that is written asks several times, and a map is quicker than a key that varies. */
const TRAITS_BY_TYPE = new Map<string, FieldTraits>(Object.entries(TRAITS));

/** What a field's type is like. */
export function fieldTraits({ type }: Typed): FieldTraits {
  return TRAITS_BY_TYPE.get(type) as FieldTraits;
}

/** Whether a field's value is worked out when it is read, and so has no storage. */
export function isVirtual(field: Typed): boolean {
  const { filledBy } = fieldTraits(field);
  return filledBy === 'expression' || filledBy === 'rollup';
}

/** Whether the server works out a field's value, by its type or by an expression. */
export function isComputed(field: Typed & { expression?: unknown }): boolean {
  return fieldTraits(field).filledBy !== 'writer' || field.expression !== undefined;
}

/** Whether a field holds a list of values. */
export function isList(field: Typed): boolean {
  return field.multiple === true || fieldTraits(field).count === 'many';
}

/** Whether records can be sorted and grouped by a field. */
export function isSortable(field: Typed): boolean {
  return fieldTraits(field).isComparable && !isList(field);
}

/** Whether a dataset can group by a field: by its value, or by each member of a list of words or ids. */
export function isGroupable(field: Typed): boolean {
  const { isComparable, holds, calendar } = fieldTraits(field);
  return isComparable && (!isList(field) || (holds === 'string' && calendar === null));
}

/** The types by which a dataset tells of its dimensions and measures. */
export const DIMENSION_TYPES = ['string', 'number', 'date', 'boolean', 'lookup'] as const;

/** The type of a dimension over a field. */
export function dimensionTypeOf(field: Typed): (typeof DIMENSION_TYPES)[number] {
  const { calendar, holds, target } = fieldTraits(field);
  if (target) return 'lookup';
  if (calendar) return 'date';
  return holds === 'any' ? 'string' : holds;
}

/** Whether a field stores a single plain value, which can be indexed and be unique. */
export function isIndexable(field: Typed): boolean {
  return isSortable(field) && !isVirtual(field);
}

/** The object that a field of `object` points at, if it points at any. */
export function referenceOf(field: Typed, object: string): string | undefined {
  const { target } = fieldTraits(field);
  if (target === null) return undefined;
  return target === 'users' ? USER_OBJECT : (field.reference ?? object);
}
