import validRange from 'semver/ranges/valid.js';
import valid from 'semver/functions/valid.js';
import { z } from 'zod';
import { JsonSchema } from '../json.js';
import { presentationKeys } from './item.js';
import { OwnNameSchema, PackageIdSchema } from './names.js';

export const VersionSchema = z
  .string()
  .refine(
    (text) => /^\d/.test(text) && valid(text) !== null,
    'A version is semver, such as "1.0.0"',
  );

const RangeSchema = z
  .string()
  .refine((text) => validRange(text) !== null, 'A range is semver, such as "^1.2.0"');

/** What a manifest says about its package, apart from the items. */
export const PackageHeaderSchema = z.object({
  /** A reverse domain name, such as `com.example.desk`. */
  id: PackageIdSchema,
  /** A semantic version, such as `1.0.0`. */
  version: VersionSchema,
  name: z.string().optional(),
  description: z.string().optional(),
  /** If you give one, the names of the package's objects start with `<namespace>_`. */
  namespace: OwnNameSchema.optional(),
  /** A range of versions for each package id. See docs/package-format.md#dependencies. */
  dependencies: z.record(PackageIdSchema, RangeSchema).optional(),
  /** The range of protocols that it is written for. This runtime speaks 18, and converts 17. */
  engines: z.object({ protocol: RangeSchema.optional() }).optional(),
  /** @hidden */
  defaultDatasource: z.literal('default', 'Only the "default" datasource exists').optional(),
  // A stored manifest may hold anything here, so reading one warns of a fault.
  /** The languages of its texts. See docs/translations.md. */
  i18n: JsonSchema.optional(),
  ...presentationKeys('type', 'scope', 'author', 'license', 'homepage'),
});

export type PackageHeader = z.infer<typeof PackageHeaderSchema>;

export const PackageSourceSchema = z.enum(['code', 'installed', 'authored']);
export type PackageSource = z.infer<typeof PackageSourceSchema>;

export const PackageSchema = z.object({
  manifest: PackageHeaderSchema,
  source: PackageSourceSchema,
  status: z.enum(['installed', 'published', 'disabled']),
  enabled: z.boolean(),
  writable: z.boolean(),
  installedAt: z.string(),
  updatedAt: z.string(),
});

export type Package = z.infer<typeof PackageSchema>;
