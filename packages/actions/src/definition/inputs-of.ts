import type { Input } from '@objectsmith/engine';
import { fieldOf, type ResolvedObject } from '@objectsmith/registry';
import {
  fieldTraits,
  isComputed,
  own,
  ParamKeysSchema,
  referenceOf,
  TEXT_FIELD,
  type ActionDefinition,
  type ActionParam,
} from '@objectsmith/spec';

export const SELECTION = '_selectedIds';

/** These say what an action is invoked on, so they need no declaring. */
export const SUBJECT_PARAMS: readonly string[] = ['recordId', 'objectName', SELECTION];

/** A field's default is meant for a new record. */
const BORROWED = Object.keys(ParamKeysSchema.shape).filter((key) => key !== 'defaultValue');

/** What an action asks its caller for. */
export function inputsOf(
  { params = [] }: ActionDefinition,
  object: ResolvedObject | undefined,
): Input[] {
  return params
    .map((param) => inputOf(param, object))
    .filter(({ name }) => !SUBJECT_PARAMS.includes(name));
}

/** A param with what it borrows from its field. Its own keys win. */
export function inputOf(
  { field: borrowed, ...param }: ActionParam,
  object: ResolvedObject | undefined,
): Input {
  const field = object && borrowed !== undefined ? fieldOf(object, borrowed) : undefined;
  const keys = BORROWED.map((key) => [key, own<unknown>({ ...field }, key)]);
  const declared = {
    ...TEXT_FIELD,
    ...(Object.fromEntries(keys.filter(([, value]) => value !== undefined)) as Partial<Input>),
    ...param,
    name: param.name ?? borrowed ?? '',
  } as Input;
  // Nothing works a param out, so one of such a type is typed in, as on a screen.
  const input = isComputed(declared) ? { ...declared, ...TEXT_FIELD } : declared;
  return {
    ...input,
    reference: referenceOf(input, object?.name ?? ''),
    scale: input.scale ?? fieldTraits(input).scale,
  };
}
