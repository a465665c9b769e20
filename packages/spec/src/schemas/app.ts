import { z } from 'zod';
import { ITEM_KEYS, presentationKeys } from './item.js';
import { NameSchema } from './names.js';

/** An entry of an app's menu. Types other than `object`, `dashboard`, `report` and `group` are kept and not shown. */
export interface NavigationEntry {
  type: string;
  label?: string;
  objectName?: string;
  dashboardName?: string;
  reportName?: string;
  /** The entry is shown only where this object exists. */
  requiresObject?: string;
  children?: NavigationEntry[];
}

const NavigationEntrySchema: z.ZodType<NavigationEntry, NavigationEntry> = z.lazy(() =>
  z
    .looseObject({
      type: z.string(),
      label: z.string().optional(),
      objectName: NameSchema.optional(),
      requiresObject: z.string().optional(),
      children: z.array(NavigationEntrySchema).optional(),
    })
    .refine(
      (entry) => entry.type !== 'object' || entry.objectName,
      'An entry of type "object" needs an "objectName"',
    ),
);

export const AppSchema = z.object({
  ...ITEM_KEYS,
  navigation: z.array(NavigationEntrySchema).optional(),
  ...presentationKeys('icon', 'branding', 'isDefault'),
});

export type AppDefinition = z.infer<typeof AppSchema>;
