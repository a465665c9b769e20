import { z } from 'zod';
import { JsonSchema } from '../json.js';
import { ITEM_KEYS, presentationKeys } from './item.js';
import { DottedNameSchema } from './names.js';

const HELP_KEYS = {
  ...ITEM_KEYS,
  name: DottedNameSchema,
  /** Lower comes first. */
  order: z.number().optional(),
};

/** A help page. */
export const DocSchema = z.object({
  ...HELP_KEYS,
  /** Markdown. */
  content: z.string().optional(),
  /** The `key` of the group that holds it, in its package's books. */
  group: z.string().optional(),
  tags: z.array(z.string()).optional(),
});

export type DocDefinition = z.infer<typeof DocSchema>;

const GroupSchema = z.object({
  key: z.string().optional(),
  label: z.string().optional(),
  order: z.number().optional(),
  /** Docs by name, in their order. */
  pages: z
    .array(
      z.union([z.string(), z.object({ doc: z.string().optional(), label: z.string().optional() })]),
    )
    .optional(),
  /** Further docs of the book's package: by a name with `*` in it, or by a tag. */
  include: z.union([z.string().max(200), z.object({ tag: z.string() })]).optional(),
});

/** Puts docs in order. */
export const BookSchema = z.object({
  ...HELP_KEYS,
  /** `"org"` for every member, or `{permissionSet}`. Any other value leaves it to authors. */
  audience: JsonSchema.optional(),
  groups: z.array(GroupSchema).max(200).optional(),
  ...presentationKeys('icon', 'slug'),
});

export type BookDefinition = z.infer<typeof BookSchema>;
