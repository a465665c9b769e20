import { z } from 'zod';

/** The name of a variable that a flow's node sets. */
export const VariableNameSchema = z
  .string()
  .regex(/^[A-Za-z]\w*$/, 'A variable is named with letters, digits and "_"')
  .refine(
    (name) => !['record', 'previous', 'current_user', 'vars'].includes(name),
    'This name is taken',
  );
