import {
  asText,
  FIELD_TYPES,
  fieldTraits,
  isComputed,
  isJsonObject,
  sourceOf,
  TEXT_FIELD,
  type FieldType,
  type Json,
  type JsonObject,
  type NodeConfigs,
  type Screen,
  type ScreenField,
} from '@objectsmith/spec';
import { NodeFailure } from '../run/signals.js';
import type { Values } from '../run/values.js';

type Config = NodeConfigs['screen'];
type FieldConfig = NonNullable<Config['fields']>[number];

/** The field type that a screen's field names, if a user can enter that. */
export function typeOf({ type = TEXT_FIELD.type }: FieldConfig): FieldType | undefined {
  return FIELD_TYPES.find((each) => each === type && !isComputed({ type: each }));
}

/** A screen's config with its templates filled in. */
export function fillScreen(
  config: Config,
  values: Values,
): Omit<Screen, 'id' | 'nodeId' | 'mayCancel'> {
  const { objectName, mode = 'create', defaults, idVariable, fields = [] } = config;
  const heading = {
    title: textOf(config.title, values),
    description: textOf(config.description, values),
  };
  if (objectName === undefined) {
    return { ...heading, fields: fields.map((field) => fillField(field, values)) };
  }
  const recordId = textOf(config.recordId, values);
  if (mode === 'edit' && recordId === undefined) {
    throw new NodeFailure('Its "recordId" is empty, so there is no record to edit.');
  }
  return {
    ...heading,
    ...{ kind: 'object-form', objectName, mode, recordId, idVariable, fields: [] },
    defaults: defaults && (values.renderForFields(defaults) as JsonObject),
  };
}

function fillField(field: FieldConfig, values: Values): ScreenField {
  const { options, defaultValue, visibleWhen } = field;
  const type = typeOf(field) ?? TEXT_FIELD.type;
  const isOpen = fieldTraits({ type }).needs === 'options' && options === undefined;
  return {
    ...field,
    type: isOpen ? TEXT_FIELD.type : type,
    label: textOf(field.label, values),
    placeholder: textOf(field.placeholder, values),
    helpText: textOf(field.helpText, values),
    options: options === undefined ? undefined : optionsOf(values.render(options)),
    defaultValue: defaultValue === undefined ? undefined : values.renderForFields(defaultValue),
    visibleWhen: visibleWhen && sourceOf(visibleWhen),
  };
}

function optionsOf(given: Json): ScreenField['options'] {
  return [given ?? []].flat().map((option) => {
    const { value = null, label = null } = isJsonObject(option) ? option : { value: option };
    return { value: asText(value), label: asText(label) || undefined };
  });
}

function textOf(template: string | undefined, values: Values): string | undefined {
  return asText(values.render(template ?? null)) || undefined;
}
