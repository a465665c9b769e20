import type { JsonObject } from '@objectsmith/spec';
import { Bell, Code, Globe } from 'lucide-react';
import { t } from '../../words/t.js';
import { choice, OUTPUT, type NodeView } from '../setting.js';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];

const hasTemplate = ({ template }: JsonObject): boolean => template !== undefined;
const hasOwnText = (config: JsonObject): boolean => !hasTemplate(config);

/** The steps that reach beyond the flow and its records. */
export const OUTWARD_VIEWS = {
  notify: {
    label: t('Notify'),
    Icon: Bell,
    initial: { recipients: [] },
    settings: [
      {
        key: 'recipients',
        label: t('Recipients'),
        input: 'recipients',
        hint: t('Members only: a user such as {user}, an address, or {role}.', {
          user: '{record.owner_id}',
          role: 'role:admin',
        }),
      },
      { key: 'channels', label: t('Send by'), input: 'channels' },
      { key: 'template', label: t('Email template'), input: 'emailTemplate' },
      { key: 'title', label: t('Title'), input: 'template', appliesTo: hasOwnText },
      { key: 'message', label: t('Message'), input: 'template', appliesTo: hasOwnText },
      { key: 'templateData', label: t('Template values'), input: 'pairs', appliesTo: hasTemplate },
      {
        key: 'locale',
        label: t('Language'),
        input: 'template',
        hint: t('A locale, such as de. By default, English.'),
        appliesTo: hasTemplate,
      },
      {
        key: 'severity',
        label: t('Severity'),
        input: choice({
          '': '',
          info: t('Information'),
          warning: t('Warning'),
          critical: t('Critical'),
        }),
      },
      { key: 'sourceObject', label: t('About'), input: 'object' },
      {
        key: 'sourceId',
        label: t('Record'),
        input: 'template',
        hint: t('Such as {example}. The notice leads to it.', { example: '{record.id}' }),
        appliesTo: ({ sourceObject }) => sourceObject !== undefined,
      },
      {
        key: 'actionUrl',
        label: t('Link'),
        input: 'template',
        hint: t('To lead elsewhere: a path in Studio, or a web address.'),
      },
      { key: 'topic', label: t('Topic'), input: 'text' },
    ],
  },
  http: {
    label: t('Call a web service'),
    Icon: Globe,
    initial: { url: '', method: 'POST' },
    settings: [
      {
        key: 'url',
        label: t('Address'),
        input: 'template',
        hint: t('The operator has to allow its host.'),
      },
      {
        key: 'method',
        label: t('Method'),
        input: choice(Object.fromEntries(['', ...METHODS].map((name) => [name, name]))),
      },
      { key: 'headers', label: t('Headers'), input: 'pairs' },
      { key: 'body', label: t('Body'), input: 'pairs' },
      { key: 'signingSecret', label: t('Signing secret'), input: 'secret' },
      OUTPUT,
    ],
  },
  script: {
    label: t('Call a function'),
    Icon: Code,
    initial: {},
    settings: [
      {
        key: 'function',
        label: t('Function'),
        input: 'text',
        hint: t('Its name in the app’s config. The plan warns if there is none.'),
      },
      { key: 'inputs', label: t('Input'), input: 'pairs' },
      OUTPUT,
    ],
  },
} satisfies Record<string, NodeView>;
