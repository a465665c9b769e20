import type { JsonObject, NoticeChannel, Severity } from '@objectsmith/spec';

/** Something to tell members of one organization. */
export interface Notice {
  organizationId: string;
  /** User ids, email addresses and `role:<name>`. Whoever is no member is left out. */
  recipients: readonly string[];
  /** Plain text, or an email template with its values. */
  content:
    | { title: string; body?: string }
    | { template: string; data?: JsonObject; locale?: string | undefined };
  /** The default is the inbox alone. */
  channels?: readonly NoticeChannel[];
  /** What clients filter by, as `type`. The default is `notify`. */
  topic?: string | undefined;
  severity?: Severity | undefined;
  /** Anything but a path or an http or https URL is left out. The default is the `source` in Studio. */
  actionUrl?: string | undefined;
  /** The record that it is about. */
  source?: { object: string; id: string } | undefined;
}

/** The address of a record in Studio. */
export function recordPath(object: string, id: string): string {
  return `/data/${object}/record/${encodeURIComponent(id)}`;
}
