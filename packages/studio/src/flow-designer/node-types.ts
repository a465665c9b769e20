import type { JsonObject, NodeType } from '@objectsmith/spec';
import {
  Bell,
  CircleStop,
  FilePen,
  FilePlus,
  FileSearch,
  FileX,
  GitBranch,
  Globe,
  Play,
  Repeat,
  Variable,
  Workflow,
  type LucideIcon,
} from 'lucide-react';

/** One key of a node's config, and the kind of input that it takes. */
export interface Setting {
  key: string;
  label: string;
  input:
    | 'object'
    | 'flow'
    | 'emailTemplate'
    | 'recipients'
    | 'channels'
    | 'text'
    | 'secret'
    | 'template'
    | 'flag'
    | 'filter'
    | 'fields'
    | 'pairs'
    | Record<string, string>;
  hint?: string;
  /** By default it always applies. */
  appliesTo?: (config: JsonObject) => boolean;
}

/** How Studio shows and edits one type of node. */
export interface NodeView {
  label: string;
  Icon: LucideIcon;
  /** The config of a new one. */
  initial: JsonObject;
  settings: Setting[];
}

const OBJECT: Setting = { key: 'objectName', label: 'Object', input: 'object' };
const FILTER: Setting = { key: 'filter', label: 'Where', input: 'filter' };
const FIELDS: Setting = { key: 'fields', label: 'Values', input: 'fields' };
const MULTI: Setting = { key: 'multi', label: 'Every match, not only one', input: 'flag' };
const OUTPUT: Setting = {
  key: 'outputVariable',
  label: 'Keep the result as',
  input: 'text',
  hint: 'A name, by which later steps can use it.',
};

const hasTemplate = ({ template }: JsonObject): boolean => template !== undefined;
const hasOwnText = (config: JsonObject): boolean => !hasTemplate(config);

export const NODE_VIEWS: Record<NodeType, NodeView> = {
  start: { label: 'Start', Icon: Play, initial: {}, settings: [] },
  decision: { label: 'Decision', Icon: GitBranch, initial: {}, settings: [] },
  get_record: {
    label: 'Find records',
    Icon: FileSearch,
    initial: {},
    settings: [OBJECT, FILTER, MULTI, OUTPUT],
  },
  create_record: {
    label: 'Create a record',
    Icon: FilePlus,
    initial: { fields: {} },
    settings: [OBJECT, FIELDS, OUTPUT],
  },
  update_record: {
    label: 'Update records',
    Icon: FilePen,
    initial: { filter: {}, fields: {} },
    settings: [OBJECT, FILTER, FIELDS, MULTI],
  },
  delete_record: {
    label: 'Delete records',
    Icon: FileX,
    initial: { filter: {} },
    settings: [OBJECT, FILTER, MULTI],
  },
  assignment: {
    label: 'Set variables',
    Icon: Variable,
    initial: { assignments: {} },
    settings: [{ key: 'assignments', label: 'Variables', input: 'pairs' }],
  },
  loop: {
    label: 'Loop',
    Icon: Repeat,
    initial: { collection: '', body: { nodes: [], edges: [] } },
    settings: [
      {
        key: 'collection',
        label: 'For each of',
        input: 'template',
        hint: 'A list, such as {tickets}.',
      },
      { key: 'iteratorVariable', label: 'Call each one', input: 'text', hint: 'By default, item.' },
    ],
  },
  notify: {
    label: 'Notify',
    Icon: Bell,
    initial: { recipients: [] },
    settings: [
      {
        key: 'recipients',
        label: 'Recipients',
        input: 'recipients',
        hint: 'Members only: a user such as {record.owner_id}, an address, or role:admin.',
      },
      { key: 'channels', label: 'Send by', input: 'channels' },
      { key: 'template', label: 'Email template', input: 'emailTemplate' },
      { key: 'title', label: 'Title', input: 'template', appliesTo: hasOwnText },
      { key: 'message', label: 'Message', input: 'template', appliesTo: hasOwnText },
      { key: 'templateData', label: 'Template values', input: 'pairs', appliesTo: hasTemplate },
      {
        key: 'locale',
        label: 'Language',
        input: 'template',
        hint: 'A locale, such as de. By default, English.',
        appliesTo: hasTemplate,
      },
      {
        key: 'severity',
        label: 'Severity',
        input: { info: 'Information', warning: 'Warning', critical: 'Critical' },
      },
      { key: 'sourceObject', label: 'About', input: 'object' },
      {
        key: 'sourceId',
        label: 'Record',
        input: 'template',
        hint: 'Such as {record.id}. The notice leads to it.',
        appliesTo: ({ sourceObject }) => sourceObject !== undefined,
      },
      {
        key: 'actionUrl',
        label: 'Link',
        input: 'template',
        hint: 'To lead elsewhere: a path in Studio, or a web address.',
      },
      { key: 'topic', label: 'Topic', input: 'text' },
    ],
  },
  http: {
    label: 'Call a web service',
    Icon: Globe,
    initial: { url: '', method: 'POST' },
    settings: [
      {
        key: 'url',
        label: 'Address',
        input: 'template',
        hint: 'The operator has to allow its host.',
      },
      {
        key: 'method',
        label: 'Method',
        input: Object.fromEntries(
          ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].map((name) => [name, name]),
        ),
      },
      { key: 'headers', label: 'Headers', input: 'pairs' },
      { key: 'body', label: 'Body', input: 'pairs' },
      { key: 'signingSecret', label: 'Signing secret', input: 'secret' },
      OUTPUT,
    ],
  },
  subflow: {
    label: 'Run another flow',
    Icon: Workflow,
    initial: {},
    settings: [
      { key: 'flowName', label: 'Flow', input: 'flow' },
      { key: 'input', label: 'Input', input: 'pairs' },
      OUTPUT,
    ],
  },
  end: {
    label: 'End',
    Icon: CircleStop,
    initial: {},
    settings: [
      {
        key: 'outcome',
        label: 'Outcome',
        input: { completed: 'The run is complete', refused: 'The run fails' },
      },
      { key: 'message', label: 'Message', input: 'template' },
    ],
  },
};
