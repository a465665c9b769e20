import { Hourglass, ListStart, Repeat, ShieldAlert, Split, Variable, Workflow } from 'lucide-react';
import { t } from '../../words/t.js';
import { choice, OUTPUT, type NodeView, type Setting } from '../setting.js';

const EMPTY = { nodes: [], edges: [] };

const EACH: Setting[] = [
  {
    key: 'collection',
    label: t('For each of'),
    input: 'template',
    hint: t('A list, such as {example}.', { example: '{tickets}' }),
  },
  {
    key: 'iteratorVariable',
    label: t('Call each one'),
    input: 'text',
    hint: t('By default, {name}.', { name: 'item' }),
  },
];
const FLOW: Setting = { key: 'flowName', label: t('Flow'), input: 'flow' };
const INPUT: Setting = { key: 'input', label: t('Input'), input: 'pairs' };

const RETRY: Setting[] = [
  { key: 'maxRetries', label: t('Further tries'), input: 'count' },
  { key: 'backoffMs', label: t('Wait before the first'), input: 'milliseconds' },
  { key: 'maxRetryDelayMs', label: t('Longest wait'), input: 'milliseconds' },
];

/** The steps that say which others run, and when. */
export const CONTROL_VIEWS = {
  assignment: {
    label: t('Set variables'),
    Icon: Variable,
    initial: { assignments: {} },
    settings: [{ key: 'assignments', label: t('Variables'), input: 'pairs' }],
  },
  loop: {
    label: t('Loop'),
    Icon: Repeat,
    initial: { collection: '', body: EMPTY },
    settings: [
      ...EACH,
      {
        key: 'maxIterations',
        label: t('Most rounds'),
        input: 'count',
        hint: t('With a longer list, the step fails.'),
      },
    ],
  },
  subflow: {
    label: t('Run another flow'),
    Icon: Workflow,
    initial: {},
    settings: [FLOW, INPUT, OUTPUT],
  },
  map: {
    label: t('Run a flow for each'),
    Icon: ListStart,
    initial: { collection: '' },
    settings: [
      ...EACH,
      FLOW,
      { key: 'itemObject', label: t('Each is a record of'), input: 'object' },
      INPUT,
      OUTPUT,
    ],
  },
  parallel: {
    label: t('Do side by side'),
    Icon: Split,
    initial: { branches: [EMPTY, EMPTY] },
    settings: [
      {
        key: 'branches',
        label: t('Branches'),
        input: {
          kind: 'list',
          settings: [{ key: 'name', label: t('Name'), input: 'words' }],
          initial: () => EMPTY,
          addLabel: t('Add a branch'),
        },
      },
    ],
  },
  try_catch: {
    label: t('Try, and handle a failure'),
    Icon: ShieldAlert,
    initial: { try: EMPTY, catch: EMPTY },
    settings: [
      {
        key: 'retry',
        label: t('Try again before giving up'),
        input: { kind: 'group', settings: RETRY, initial: { maxRetries: 3, backoffMs: 1000 } },
      },
      {
        key: 'errorVariable',
        label: t('Call the failure'),
        input: 'text',
        hint: t('By default, {name}.', { name: 'error' }),
      },
    ],
  },
  wait: {
    label: t('Wait'),
    Icon: Hourglass,
    keptIn: 'waitEventConfig',
    initial: { eventType: 'timer', timerDuration: 'PT1H' },
    settings: [
      {
        key: 'eventType',
        label: t('Wait for'),
        input: choice({ timer: t('Some time to pass'), signal: t('A signal') }),
        clears: ['timerDuration', 'signalName'],
      },
      {
        key: 'timerDuration',
        label: t('How long'),
        input: 'isoDuration',
        appliesTo: ({ eventType }) => eventType === 'timer',
      },
      {
        key: 'signalName',
        label: t('Name of the signal'),
        input: 'text',
        appliesTo: ({ eventType }) => eventType === 'signal',
      },
    ],
  },
} satisfies Record<string, NodeView>;
