import {
  ExpressionSchema,
  type ExpressionInput,
  type FieldDefinition,
  type JsonPath,
} from '@objectsmith/spec';

/** The `visibleWhen` of one option. */
export interface OptionCondition {
  option: string;
  /** From its field on. */
  path: JsonPath;
  /** Absent where the key holds no expression. */
  input: ExpressionInput | undefined;
}

export function optionConditionsOf({
  options = [],
}: Pick<FieldDefinition, 'options'>): OptionCondition[] {
  return options.flatMap(({ value: option, visibleWhen = null }, at) =>
    visibleWhen === null
      ? []
      : {
          option,
          path: ['options', at, 'visibleWhen'],
          input: ExpressionSchema.safeParse(visibleWhen).data,
        },
  );
}
