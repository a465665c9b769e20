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
  id: PackageIdSchema,
  version: VersionSchema,
  name: z.string().optional(),
  description: z.string().optional(),
  namespace: OwnNameSchema.optional(),
  dependencies: z.record(PackageIdSchema, RangeSchema).optional(),
  engines: z.object({ protocol: RangeSchema.optional() }).optional(),
  defaultDatasource: z.literal('default', 'Only the "default" datasource exists').optional(),
  /** A stored manifest may hold anything here, so reading one warns of a fault. */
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
