import { z } from 'zod';

/** What the conditions on an object's fields make of a record that is being filled in. */
export const FieldStatesSchema = z.object({
  /** The fields that their `readonlyWhen` locks. */
  readonly: z.array(z.string()),
  /** By field, the options that their `visibleWhen` does not let the caller choose. */
  hiddenOptions: z.record(z.string(), z.array(z.string())),
});

export type FieldStates = z.infer<typeof FieldStatesSchema>;
