import { chunks, isWalled, ObjectsmithError } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { newId, type Snapshot } from '@objectsmith/engine';
import type { Foundation } from '@objectsmith/feature';
import { membersNamed } from '@objectsmith/identity';
import {
  absoluteLink,
  fillTemplate,
  findTemplate,
  oneLine,
  plainMessage,
  safeLink,
  type Mailer,
  type Message,
} from '@objectsmith/mail';
import { LIMITS } from '@objectsmith/spec';
import { recordPath, type Notice } from './notice.js';
import { NOTIFICATIONS } from './tables.js';
import { touchInboxes } from './touch-inboxes.js';

/** What a notice to one recipient counts for, beside its text. */
const OVERHEAD = 1000;
const LABEL_LENGTH = 255;

/** A write that is under way. */
interface Scene {
  transaction: Transaction;
  snapshot: Snapshot;
}

/** The one way to tell users of something. A notice arrives exactly if the transaction that sent it commits. */
export class Notifier {
  constructor(
    private readonly mailer: Mailer,
    private readonly foundation: Pick<Foundation, 'baseUrl' | 'environment'>,
  ) {}

  /** Gives the number of members that it reaches, which may be none. */
  async send(scene: Scene, notice: Notice): Promise<number> {
    const { transaction, snapshot } = scene;
    const { organizationId, channels = ['inbox'], source } = notice;
    const members = await membersNamed(transaction, organizationId, notice.recipients);
    if (members.length === 0) return 0;

    const actionUrl = safeLink(notice.actionUrl ?? '');
    const tableId = source && snapshot.storage.tableOf(source.object)?.id;
    const record = source && tableId ? { ...source, id: storable(source.id) } : undefined;
    const link = actionUrl ?? (record && recordPath(record.object, record.id));
    const { message, body } = await this.#word(scene, notice, link);
    admit(transaction, message, members.length * channels.length);

    if (channels.includes('email')) {
      const to = members.map(({ email }) => email);
      await this.mailer.queue(transaction, { organizationId, kind: 'notice', to, message });
    }
    if (!channels.includes('inbox')) return members.length;
    const shared = {
      organizationId,
      topic: storable(notice.topic ?? 'notify'),
      severity: notice.severity ?? 'info',
      title: storable(message.subject, LIMITS.noticeTitle),
      body: storable(body, LIMITS.noticeBody),
      actionUrl: actionUrl ?? null,
      tableId: tableId ?? null,
      recordId: record?.id ?? null,
      isRead: false,
      createdAt: new Date().toISOString(),
    };
    for (const userIds of chunks(members.map(({ id }) => id).sort(), LIMITS.records)) {
      await transaction
        .table(NOTIFICATIONS)
        .insert(userIds.map((userId) => ({ ...shared, id: newId(), userId })));
      touchInboxes(transaction, organizationId, userIds);
    }
    return members.length;
  }

  /** The notice as a mail, and the text under its title in an inbox. */
  async #word(
    { transaction, snapshot }: Scene,
    { content, organizationId }: Notice,
    link = '',
  ): Promise<{ message: Message; body: string }> {
    const url = this.#mailedLink(link, organizationId);
    if ('title' in content) {
      const title = storable(oneLine(content.title), LIMITS.noticeTitle);
      const body = storable(content.body ?? '', LIMITS.mailLength);
      return { message: plainMessage(title, body, url), body };
    }
    const wanted = { name: content.template, locale: content.locale, organizationId };
    const template = await findTemplate(transaction, snapshot.registry, wanted);
    const data = { url: url ?? null, ...content.data };
    const filled = await fillTemplate(template, data, this.foundation.baseUrl());
    const message = { ...filled, subject: storable(filled.subject, LIMITS.noticeTitle) };
    // In an inbox the title is the link.
    const isLinkLast = url !== undefined && message.text.endsWith(`\n${url}`);
    return { message, body: isLinkLast ? message.text.slice(0, -url.length).trim() : message.text };
  }

  /** Under a wall a link into Studio names its organization, since its reader may have last worked in another. */
  #mailedLink(link: string, organizationId: string): string | undefined {
    const { baseUrl, environment } = this.foundation;
    const url = absoluteLink(link, baseUrl());
    if (!url || !link.startsWith('/') || !isWalled(environment.tenancy.posture)) return url;
    const named = new URL(url);
    named.searchParams.set('organization', organizationId);
    return named.href;
  }
}

/** Bounds what one transaction stores, however many notices it sends. */
function admit({ tallies }: Transaction, { text, html = '' }: Message, copies: number): void {
  const size = (tallies.get('notices') ?? 0) + copies * (OVERHEAD + text.length + html.length);
  if (size > LIMITS.noticesAtOnce) {
    throw new ObjectsmithError(
      'PAYLOAD_TOO_LARGE',
      `The notices of one step come to more than ${LIMITS.noticesAtOnce / 1024 / 1024} MB. Send fewer or shorter ones.`,
    );
  }
  tallies.set('notices', size);
}

/** Text that every database takes, cut short with an ellipsis where it is too long. */
function storable(text: string, length = LABEL_LENGTH): string {
  const short = text.length > length ? `${text.slice(0, length - 1)}…` : text;
  return short.replaceAll('\0', '').toWellFormed();
}
