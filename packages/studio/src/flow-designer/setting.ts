import type { JsonObject } from '@objectsmith/spec';
import type { LucideIcon } from 'lucide-react';
import type { Field } from '../fields/model.js';
import { t } from '../words/t.js';

type SimpleInput =
  | 'object'
  | 'flow'
  | 'emailTemplate'
  | 'recipients'
  | 'channels'
  | 'words'
  | 'text'
  | 'secret'
  | 'template'
  | 'condition'
  | 'flag'
  | 'flagOn'
  | 'count'
  | 'milliseconds'
  | 'isoDuration'
  | 'hours'
  | 'filter'
  | 'fields'
  | 'pairs'
  | 'position'
  | 'person'
  | 'team'
  | 'unit';

/** The kind of input that a setting takes. */
export type Input =
  | SimpleInput
  /** With `''` among the choices, that is the label of the default. */
  | { kind: 'choice'; choices: Record<string, string> }
  /** One of the fields of the flow's record. */
  | { kind: 'field'; fits: (field: Field) => boolean; none?: string }
  /** Settings that stand in an object of their own, which may be left out. */
  | { kind: 'group'; settings: Setting[]; initial: JsonObject }
  /** `fromText` reads a member that is given as a text alone. */
  | {
      kind: 'list';
      settings: Setting[];
      initial: (members: readonly JsonObject[]) => JsonObject;
      addLabel: string;
      fromText?: (text: string) => JsonObject;
    };

/** One key of a node's config. */
export interface Setting {
  key: string;
  label: string;
  input: Input;
  hint?: string;
  /** By default it always applies. */
  appliesTo?: (config: JsonObject) => boolean;
  /** The keys whose values lose their meaning when this one changes. */
  clears?: string[];
}

/** How Studio shows and edits one type of node. */
export interface NodeView {
  label: string;
  Icon: LucideIcon;
  /** The config of a new one. */
  initial: JsonObject;
  settings: Setting[];
  /** For a node that keeps its settings beside `config`, the key under which it does. */
  keptIn?: string;
  /** The labels by which it chooses among its edges, each with what a person reads. */
  outcomes?: Record<string, string>;
}

export const choice = (choices: Record<string, string>): Input => ({ kind: 'choice', choices });

export const OUTPUT: Setting = {
  key: 'outputVariable',
  label: t('Keep the result as'),
  input: 'text',
  hint: t('A name, by which later steps can use it.'),
};

/** The first of `field1`, `field2` and so on that no member of a list has under a key. */
export function freeName(members: readonly JsonObject[], key: string, stem: string): string {
  const taken = new Set(members.map((member) => member[key]));
  let count = members.length + 1;
  while (taken.has(`${stem}${count}`)) count++;
  return `${stem}${count}`;
}
