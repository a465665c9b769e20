import type { FieldDefinition, Json } from '@objectsmith/spec';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { ControlProps } from '../../ui/field.js';
import type { Field } from '../model.js';

export interface ValueProps extends ControlProps {
  field: Field;
  value: Json;
  onChange: (value: Json) => void;
}

export interface ShownProps {
  field: Field;
  value: Json;
  /** The value as its kind formats it. */
  text: string;
  /** On one line, as in a table. */
  brief: boolean;
}

export interface SettingsProps {
  field: FieldDefinition;
  /** The field as it is published, if it is. */
  published: FieldDefinition | undefined;
  set: (changes: Partial<FieldDefinition>) => void;
}

/** How Studio enters, shows, filters and designs the fields of one kind. */
export interface KindView {
  /** Where the designer lists its types. */
  group: string;
  Icon: LucideIcon;
  /** The input for one value. Whether that is right is left to the server, which says why not. */
  Control: ComponentType<ValueProps>;
  /** The input for a field that holds a list. */
  ListControl: ComponentType<ValueProps>;
  /** One value as plain text, in the reader's language and zone. */
  format: (field: Field, value: Json) => string;
  /** One value that is not blank, to read. */
  Value: ComponentType<ShownProps>;
  /** How a table shows it. A `document` gets a column only where a view asks for one. */
  column: 'text' | 'figure' | 'document';
  /** The filter operators that compare a single value with another. */
  operators: (field: Field) => string[];
  /** What the designer asks for besides what every field has. */
  Settings: ComponentType<SettingsProps>;
}
