import type { JsonObject } from '../json.js';
import type { AppFunction, FunctionContext, InputSchema } from '../schemas/app-function.js';
import type { ObjectMap } from './object-types.js';
import type { TypedRecords } from './typed-records.js';

/** Describes a function over an app's objects. Its `input` schema checks what it is given, and types it. */
export type FunctionDefiner<Objects extends ObjectMap<Objects>> = <Input = JsonObject>(definition: {
  input?: InputSchema<Input>;
  timeoutMs?: number;
  handler: (context: FunctionContext<NoInfer<Input>, TypedRecords<Objects>>) => unknown;
}) => AppFunction;

/** Give it the `Objects` that `objectsmith types` writes. The function that it returns checks each handler against them. */
export function functionsFor<Objects extends ObjectMap<Objects>>(): FunctionDefiner<Objects> {
  return (definition) => definition as unknown as AppFunction;
}
