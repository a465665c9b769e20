import {
  embeddedSource,
  type ExpressionInput,
  type JsonPath,
  type ObjectDefinition,
  type ValidationDefinition,
} from '@objectsmith/spec';

/** An expression of an object, and whether it has to be true or false. */
export interface PlacedExpression {
  input: ExpressionInput;
  path: JsonPath;
  isCondition: boolean;
}

type Declared = Pick<ObjectDefinition, 'fields' | 'validations'>;

/** Every validation rule of an object, the branches of conditional ones included. */
export function* rulesOf({ validations }: Declared): Generator<[ValidationDefinition, JsonPath]> {
  function* walk(
    rule: ValidationDefinition,
    path: JsonPath,
  ): Generator<[ValidationDefinition, JsonPath]> {
    yield [rule, path];
    if (rule.type !== 'conditional') return;
    yield* walk(rule.then, [...path, 'then']);
    if (rule.otherwise) yield* walk(rule.otherwise, [...path, 'otherwise']);
  }
  for (const [index, rule] of (validations ?? []).entries()) {
    yield* walk(rule, ['validations', index]);
  }
}

/** Every expression of an object or an extension. */
export function* expressionsOf(declared: Declared): Generator<PlacedExpression> {
  for (const [name, field] of Object.entries(declared.fields)) {
    for (const key of ['expression', 'requiredWhen', 'readonlyWhen'] as const) {
      const input = field[key];
      if (input !== undefined) {
        yield { input, path: ['fields', name, key], isCondition: key !== 'expression' };
      }
    }
    const source = embeddedSource(field.defaultValue);
    if (source !== undefined) {
      yield {
        input: { dialect: 'cel', source },
        path: ['fields', name, 'defaultValue'],
        isCondition: false,
      };
    }
  }
  for (const [rule, path] of rulesOf(declared)) {
    if ('condition' in rule) {
      yield { input: rule.condition, path: [...path, 'condition'], isCondition: true };
    }
    if ('when' in rule) yield { input: rule.when, path: [...path, 'when'], isCondition: true };
  }
}
