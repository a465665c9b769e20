import { ROLE_PREFIX } from '@objectsmith/identity';
import { safeLink } from '@objectsmith/mail';
import type { Notice } from '@objectsmith/notifications';
import { toObject, type Reference } from '@objectsmith/registry';
import {
  asText,
  isJsonObject,
  NOTICE_CHANNELS,
  SeveritySchema,
  type Json,
  type NodeConfigs,
  type NoticeChannel,
} from '@objectsmith/spec';
import { NodeFailure } from '../run/signals.js';
import type { Values } from '../run/values.js';
import { asIds } from './expand-lookups.js';
import { none, type NodeKind, type Note } from './node-kind.js';
import { renderUrl } from './render-url.js';

type Config = NodeConfigs['notify'];

const NO_CHANNEL = 'It has no channel that sends anything. Use "inbox", "email" or both.';

/** Tells members of the run's organization of something. */
export const notify: NodeKind<Config> = {
  templates: [
    ...(['recipients', 'title', 'message', 'templateData', 'locale'] as const),
    ...(['topic', 'severity', 'actionUrl', 'sourceObject', 'sourceId'] as const),
  ],
  references: referencesOf,
  sets: none,
  regions: none,
  calls: none,
  cautions: cautionsOf,
  records: none,
  run(config, frame) {
    const { values } = frame;
    const text = (value: unknown): string | undefined =>
      asText(values.render((value ?? null) as Json)) || undefined;
    const { actionUrl } = config;
    const [object, id] = [text(config.sourceObject), text(config.sourceId)];
    const channels = channelsOf(config);
    if (channels.length === 0) throw new NodeFailure(NO_CHANNEL);
    return frame.notify({
      recipients: [asIds(values.render(config.recipients as Json)) as unknown]
        .flat(2)
        .flatMap((name) => (typeof name === 'string' ? name.trim() : [])),
      content: contentOf(config, values, text),
      channels,
      topic: text(config.topic),
      severity: SeveritySchema.safeParse(text(config.severity)).data,
      actionUrl: typeof actionUrl === 'string' ? renderUrl(actionUrl, values) : text(actionUrl),
      source: object && id ? { object, id } : undefined,
    });
  },
};

function contentOf(
  { title, message, template, templateData = {}, locale }: Config,
  values: Values,
  text: (value: unknown) => string | undefined,
): Notice['content'] {
  if (template === undefined) return { title: text(title) ?? '', body: text(message) };
  const data = values.render(templateData);
  if (!isJsonObject(data)) throw new NodeFailure('The "templateData" is not a map.');
  return { template, data, locale: text(locale) };
}

function channelsOf({ channels = [] }: Config): NoticeChannel[] {
  const named = [channels].flat();
  return named.length === 0 ? ['inbox'] : NOTICE_CHANNELS.filter((each) => named.includes(each));
}

/** A role is a position only if there is one of its name, and a source may be an object that only protocol 17 has. */
function* referencesOf({ template, recipients, sourceObject }: Config): Generator<Reference> {
  if (template !== undefined) {
    yield { target: { type: 'email_template', name: template }, path: ['template'] };
  }
  if (typeof sourceObject === 'string') {
    yield toObject(sourceObject, ['sourceObject'], { isInferred: true });
  }
  for (const [at, recipient] of [recipients].flat().entries()) {
    if (typeof recipient !== 'string' || !recipient.startsWith(ROLE_PREFIX)) continue;
    yield {
      target: { type: 'position', name: recipient.slice(ROLE_PREFIX.length) },
      path: Array.isArray(recipients) ? ['recipients', at] : ['recipients'],
      at: ROLE_PREFIX.length,
      isInferred: true,
    };
  }
}

function* cautionsOf({ channels = [], actionUrl, template, title }: Config): Generator<Note> {
  for (const channel of [channels].flat()) {
    if (NOTICE_CHANNELS.some((known) => known === channel)) continue;
    yield [
      ['channels'],
      'unknown_channel',
      `Nothing is sent by "${channel}": only by "inbox" and "email".`,
    ];
  }
  if (typeof actionUrl === 'string' && !actionUrl.includes('{') && !safeLink(actionUrl)) {
    const message = 'This link is left out. Start it with "/", "http://" or "https://".';
    yield [['actionUrl'], 'unsafe_link', message];
  }
  if (template !== undefined && title !== undefined) {
    yield [
      ['title'],
      'not_used',
      'The "template" takes the place of the "title" and the "message".',
    ];
  }
}
