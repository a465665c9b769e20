import {
  isEmailAddress,
  NameSchema,
  RoleSchema,
  StorableTextSchema,
  TimeZoneSchema,
} from '@objectsmith/spec';
import { z } from 'zod';

/** Goes up when an older version could no longer import all of an archive correctly. */
export const FORMAT = 1;

const LabelSchema = StorableTextSchema.max(255);
const CountSchema = z.int().min(0);

/** What a field allowed where the archive was made. */
export const BoundsSchema = z.object({
  maxLength: z.number().optional(),
  minLength: z.number().optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  scale: z.number().optional(),
  options: z.array(z.object({ value: z.string() })).optional(),
});

const FieldSchema = z.object({
  name: NameSchema,
  /** What another environment's field must be too, in words. */
  shape: z.string(),
  /** How many records have a value. */
  count: CountSchema,
  isRequired: z.boolean(),
  bounds: BoundsSchema,
  counters: z.array(z.object({ series: z.string().max(64), last: CountSchema })),
});
export type ArchivedField = z.infer<typeof FieldSchema>;

const ObjectSchema = z.object({
  name: NameSchema,
  package: z.string().nullable(),
  count: CountSchema,
  fields: z.array(FieldSchema),
});
export type ArchivedObject = z.infer<typeof ObjectSchema>;

/** `archive.json`, the first entry. */
export const ManifestSchema = z.object({
  format: z.literal(FORMAT),
  createdAt: z.string(),
  organization: z.object({
    id: LabelSchema,
    name: LabelSchema,
    slug: LabelSchema,
    createdAt: z.iso.datetime(),
    timeZone: TimeZoneSchema,
  }),
  objects: z.array(ObjectSchema),
});
export type Manifest = z.infer<typeof ManifestSchema>;

/** A member, or someone who has left and of whom the organization knows only the name. */
export const PersonSchema = z.object({
  id: LabelSchema,
  name: LabelSchema,
  /** By this the environment that made the archive knows their account. */
  proof: z.string().optional(),
  membership: z
    .object({
      email: LabelSchema.toLowerCase().refine(isEmailAddress, 'Expected an email address'),
      role: RoleSchema,
      since: z.iso.datetime(),
      passwordHash: LabelSchema.regex(/^\w+:\w+$/, 'Expected a salt and a hash').nullable(),
      /** Here, or with their whole account. An erasure goes on only where it began. */
      isDeactivated: z.boolean(),
    })
    .nullable(),
});
export type Person = z.infer<typeof PersonSchema>;

/** A record outside tenancy that a lookup points at, with what another environment may know it by. */
export const SharedRecordSchema = z.object({
  id: z.string(),
  /** By field: its unique values, then its title. */
  keys: z.array(z.tuple([z.string(), z.union([z.string(), z.number()])])),
});
export type SharedRecord = z.infer<typeof SharedRecordSchema>;

/** What an archive holds, and what was left out of it. */
export const ContentsSchema = z.object({
  members: CountSchema,
  formerMembers: CountSchema,
  /** By object. */
  records: z.record(z.string(), CountSchema),
  /** What features keep, by table. */
  rows: z.record(z.string(), CountSchema),
  /** Of files. */
  bytes: CountSchema,
  /** The ids of the packages that the organization made. They are there to be installed by hand. */
  packages: z.array(z.string()),
  leftBehind: z.array(z.object({ reason: z.string(), count: CountSchema })),
});
export type Contents = z.infer<typeof ContentsSchema>;

/** `end.json`, the last entry. */
export const EndSchema = z.object({ entries: CountSchema, contents: ContentsSchema });
