import {
  FIELD_TYPES,
  fieldTraits,
  holdsFiles,
  TEXT_FIELD,
  type JsonObject,
} from '@objectsmith/spec';
import { TextCursorInput } from 'lucide-react';
import { t, translate } from '../../words/t.js';
import { choice, freeName, type NodeView, type Setting } from '../setting.js';

/** The types that a question can have without further settings, other than its options. */
const TYPES = FIELD_TYPES.filter((type) => {
  const { filledBy, target, holds } = fieldTraits({ type });
  return filledBy === 'writer' && target === null && holds !== 'any' && !holdsFiles({ type });
});

const OPTIONS: Setting = {
  key: 'options',
  label: t('Options'),
  input: {
    kind: 'list',
    settings: [
      { key: 'label', label: t('Label'), input: 'words' },
      { key: 'value', label: t('Value'), input: 'text' },
    ],
    initial: (options) => ({ value: freeName(options, 'value', 'option') }),
    addLabel: t('Add an option'),
    fromText: (value) => ({ value, label: value }),
  },
  appliesTo: ({ type, options }) =>
    options !== undefined ||
    TYPES.some((each) => each === type && fieldTraits({ type: each }).needs === 'options'),
};

const FIELD: Setting[] = [
  { key: 'label', label: t('Label'), input: 'words' },
  { key: 'name', label: t('Keep the answer as'), input: 'text' },
  {
    key: 'type',
    label: t('Type'),
    input: choice(
      Object.fromEntries(TYPES.map((type) => [type, translate(fieldTraits({ type }).label)])),
    ),
    clears: ['options', 'defaultValue'],
  },
  OPTIONS,
  { key: 'required', label: t('Required'), input: 'flag' },
  { key: 'defaultValue', label: t('Starts as'), input: 'template' },
  { key: 'visibleWhen', label: t('Shown only if'), input: 'condition' },
];

const isForm = ({ objectName }: JsonObject): boolean => objectName !== undefined;

export const SCREEN_VIEW: NodeView = {
  label: t('Ask the user'),
  Icon: TextCursorInput,
  initial: {},
  settings: [
    { key: 'title', label: t('Title'), input: 'template' },
    { key: 'description', label: t('Description'), input: 'template' },
    {
      key: 'objectName',
      label: t('Show the form of'),
      input: 'object',
      hint: t('Leave it empty to ask your own questions.'),
      clears: ['mode', 'recordId', 'defaults'],
    },
    {
      key: 'fields',
      label: t('Questions'),
      input: {
        kind: 'list',
        settings: FIELD,
        initial: (fields) => ({ name: freeName(fields, 'name', 'answer'), ...TEXT_FIELD }),
        addLabel: t('Add a question'),
      },
      appliesTo: (config) => !isForm(config),
    },
    {
      key: 'waitForInput',
      label: t('Wait until it has been read'),
      input: 'flag',
      appliesTo: (config) => !isForm(config) && [config.fields ?? []].flat().length === 0,
    },
    {
      key: 'mode',
      label: t('The form'),
      input: choice({ create: t('Creates a record'), edit: t('Edits a record') }),
      appliesTo: isForm,
      clears: ['recordId'],
    },
    {
      key: 'recordId',
      label: t('Record'),
      input: 'template',
      appliesTo: (config) => isForm(config) && config.mode === 'edit',
    },
    { key: 'defaults', label: t('Values'), input: 'fields', appliesTo: isForm },
    { key: 'idVariable', label: t('Keep the record’s ID as'), input: 'text', appliesTo: isForm },
  ],
};
