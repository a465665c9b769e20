import { isLoopback } from '@objectsmith/driver-sql';
import type { SMTPTransportOptions } from 'nodemailer';

/** Mail and the password leave this machine only over TLS, unless the URL itself says how it wants that. */
export function smtpOptions(url: string): SMTPTransportOptions {
  const { hostname, searchParams } = new URL(url);
  if (searchParams.get('ignoreTLS') === 'true' || searchParams.has('requireTLS')) return { url };
  return isLoopback(hostname.replace(/^\[|\]$/g, ''))
    ? { url, ignoreTLS: true }
    : { url, requireTLS: true };
}
