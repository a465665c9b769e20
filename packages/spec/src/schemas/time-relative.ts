import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { NameSchema } from './names.js';

const DaysSchema = z.int().min(-36_500).max(36_500);

/** A trigger that starts a flow once a day for each record whose date has come. */
export const TimeRelativeSchema = z
  .object({
    object: NameSchema,
    dateField: NameSchema,
    /** The date is so many days from today: ahead, or with a minus, back. The default is 0. */
    offsetDays: z.union([DaysSchema, z.array(DaysSchema).min(1).max(50)]).optional(),
    /** The date is today, or up to so many days from it. */
    withinDays: DaysSchema.optional(),
    filter: JsonObjectSchema.optional(),
  })
  .refine(
    ({ offsetDays, withinDays }) => offsetDays === undefined || withinDays === undefined,
    'Give "offsetDays" or "withinDays", not both',
  );

export type TimeRelative = z.infer<typeof TimeRelativeSchema>;
