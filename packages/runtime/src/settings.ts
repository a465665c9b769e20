import { ObjectsmithError, POSTURES } from '@objectsmith/core';
import { parseDatabaseUrl, SQLITE_DRIVERS } from '@objectsmith/driver-sql';
import { parseStorageUrl } from '@objectsmith/files';
import { parseLimit } from '@objectsmith/quotas';
import { complaints, EmailSchema, PasswordSchema } from '@objectsmith/spec';
import { isFitIssuer } from '@objectsmith/sso';
import { z } from 'zod';

/** Environment variables, or the same names from any other source. */
export type SettingsSource = Readonly<Record<string, string | undefined>>;

const oneOf = <const Values extends readonly string[]>(
  values: Values,
): z.ZodEnum<z.core.util.ToEnum<Values[number]>> =>
  z.enum(values, `Expected one of: ${values.join(', ')}`);

const switched = z.stringbool({
  truthy: ['on', 'true', '1'],
  falsy: ['off', 'false', '0'],
  error: 'Expected on or off',
});
const list = z.string().transform((text) =>
  text
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean),
);
const wholeNumber = (most: number): z.ZodType<number, string> =>
  z
    .string()
    .refine(
      (text) => /^[1-9]\d*$/.test(text) && Number(text) <= most,
      `Expected a whole number from 1 to ${most}`,
    )
    .transform(Number);
const LimitSchema = z.string().transform((text, context) => {
  const limit = parseLimit(text);
  if (!limit) {
    context.addIssue(
      'Expected a whole number or "off", then any exceptions, as in 5000,ORGANIZATION_ID=80000',
    );
  }
  return limit;
});
const WebUrlSchema = z.url({ protocol: /^https?$/, error: 'Expected an http or https URL' });

/** In the spelling that a parsed URL has. */
const HostAndPortSchema = z
  .string()
  .refine(
    (text) => /^(\[[\da-f:.]+\]|[^\s/:@*?#\\]+):\d+$/i.test(text) && URL.canParse(`http://${text}`),
    'Expected a list of host:port, as in api.example.com:443',
  )
  .transform((text) => `${new URL(`http://${text}`).hostname}:${Number(text.split(':').at(-1))}`);

// docs/settings.md is generated from these keys, their doc comments and their defaults.
const SettingsSchema = z.object({
  /** A SQLite file, or a `postgres://` or `mysql://` URL. See docs/databases.md. */
  OS_DATABASE_URL: z
    .string()
    .transform((url, context) => {
      try {
        return parseDatabaseUrl(url);
      } catch (error) {
        context.addIssue((error as Error).message);
        return z.NEVER;
      }
    })
    .prefault('file:.objectsmith/data.db'),
  /** How many connections to a database server read at once, and how many write. */
  OS_DATABASE_POOL: wholeNumber(1000).default(10),
  /** The seconds that a query may take, or on a database server a wait for a lock. */
  OS_DATABASE_TIMEOUT: wholeNumber(86_400).default(30),
  /** A change to the app that goes through more records than this lets writes go on meanwhile. */
  OS_ONLINE_ROWS: z
    .union([z.literal('0').transform(() => 0), wholeNumber(1e9)], 'Expected a whole number')
    .default(2000),
  /** `better-sqlite3`, or the slower `sqlite3`, which you install yourself. */
  OS_SQLITE_DRIVER: oneOf(SQLITE_DRIVERS).default('better-sqlite3'),
  /** The folder or S3 bucket for uploads, by default a folder beside the database. See docs/files.md. */
  OS_STORAGE_URL: z
    .string()
    .transform((url, context) => {
      const location = parseStorageUrl(url);
      if (!location) {
        context.addIssue(
          'Expected file:FOLDER, or s3://KEY:SECRET@BUCKET?region=REGION&endpoint=URL',
        );
      }
      return location;
    })
    .optional(),
  /** The address to listen on. */
  OS_HOST: z.string().default('127.0.0.1'),
  /** The port to listen on. With 0, the server takes a free one. */
  OS_PORT: z
    .string()
    .refine(
      (text) => /^\d{1,5}$/.test(text) && Number(text) < 65536,
      'Expected a port from 0 to 65535',
    )
    .transform(Number)
    .default(3000),
  /** The public address, for links. By default it is the one listened on. With `https`, cookies are secure. */
  OS_BASE_URL: WebUrlSchema.transform((url) => url.replace(/\/$/, '')).optional(),
  /** The address of the operator, whom the first start creates. */
  OS_ADMIN_EMAIL: EmailSchema.default('admin@example.com'),
  /** The operator's password, read only at the first start. Without it, one is generated and printed once. */
  OS_ADMIN_PASSWORD: PasswordSchema.optional(),
  /**
   * At least 16 random characters, which sign cookies and encrypt secrets. On SQLite it is
   * generated if you set none. See docs/deployment.md#secrets.
   */
  OS_SECRET: z.string().min(16, 'Expected at least 16 random characters').optional(),
  /**
   * `single`, `group` or `isolated`. A database with several organizations does not start as
   * `single`. See docs/tenancy-and-access.md#postures.
   */
  OS_TENANCY_POSTURE: oneOf(POSTURES).default('single'),
  /** With `off`, only the operator can change the app behind a wall. */
  OS_TENANT_AUTHORING: switched.default(true),
  /** Metadata types that otherwise come only with a package, and that authors may create at run time. */
  OS_METADATA_WRITABLE: list.default([]),
  /** The npm registry that packages may be installed from. See docs/shipping-packages.md. */
  OS_PACKAGE_REGISTRY: WebUrlSchema.transform((url) => url.replace(/\/$/, '')).optional(),
  /** The token for that registry. */
  OS_PACKAGE_REGISTRY_TOKEN: z.string().optional(),
  /** The `host:port` pairs that flows and webhooks may call. */
  OS_HTTP_ALLOW: list.pipe(z.array(HostAndPortSchema)).default([]),
  /** The OpenID Connect issuers through which people may sign in. See docs/single-sign-on.md. */
  OS_SSO_ISSUERS: list
    .pipe(
      z.array(z.string().refine(isFitIssuer, 'Expected https URLs, as in https://id.example.com')),
    )
    .default([]),
  /** The `host:port` pairs at which those issuers may be called, beside their own. */
  OS_SSO_HOSTS: list.pipe(z.array(HostAndPortSchema)).default([]),
  /** The server that sends mail. See docs/mail.md. */
  OS_SMTP_URL: z
    .url({
      protocol: /^smtps?$/,
      hostname: /./,
      error:
        'Expected smtp://user:password@host:587 or smtps://…, with any special character in the password percent-encoded',
    })
    .optional(),
  /** The address that mail comes from. */
  OS_MAIL_FROM: z
    .string()
    .trim()
    .refine(
      (text) => EmailSchema.safeParse(/^[^<>\p{Cc}]*<(.*)>$/u.exec(text)?.[1] ?? text).success,
      'Expected an address, as in desk@example.com or Help desk <desk@example.com>',
    )
    .optional(),
  /** Without a mail server, keeps mail for the operator to read. `objectsmith dev` turns it on. */
  OS_MAIL_OUTBOX: switched.default(false),
  /** With `open`, anyone may sign up without an invitation, and under `single` becomes a member. */
  OS_SIGNUP: oneOf(['invitation', 'open']).default('invitation'),
  /** The origins whose pages may call the API. */
  OS_CORS_ORIGINS: list
    .pipe(z.array(WebUrlSchema.transform((url) => new URL(url).origin)))
    .default([]),
  /** Turn it on if one proxy stands in front. Its `X-Forwarded-For` then names the client. */
  OS_TRUST_PROXY: switched.default(false),
  /** `silent`, `fatal`, `error`, `warn`, `info`, `debug` or `trace`. */
  OS_LOG_LEVEL: oneOf(['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent']).default(
    'info',
  ),
  /** How many days the history of records and the trash are kept, or `off`. See docs/history.md. */
  OS_HISTORY_DAYS: z
    .union(
      [z.literal('off').transform(() => 0), wholeNumber(36_500)],
      'Expected off, or a whole number from 1 to 36500',
    )
    .default(90),
  /** For how many days a removed organization can be restored. See docs/removing-tenants.md. */
  OS_REMOVAL_DAYS: wholeNumber(3650).default(30),
  /** Turn it off only for tests. */
  OS_RATE_LIMIT: switched.default(true),
  /** An organization's signed-in requests a minute, on each node. See docs/fair-shares.md. */
  OS_LIMIT_REQUESTS: LimitSchema.optional(),
  /** An organization's flow runs, mails and webhook deliveries that are queued or under way. */
  OS_LIMIT_RUNS: LimitSchema.optional(),
  /** An organization's stored records. */
  OS_LIMIT_RECORDS: LimitSchema.optional(),
  /** The megabytes of an organization's stored files. */
  OS_LIMIT_FILES_MB: LimitSchema.optional(),
  /** A bearer token that opens `/metrics` and nothing else. Without it, only the operator can read them. See docs/metrics.md. */
  OS_METRICS_TOKEN: z
    .string()
    .regex(
      /^[\w+/=-]{16,}$/,
      'Expected at least 16 random letters and digits, as from: openssl rand -hex 32',
    )
    .optional(),
});

export type Settings = z.output<typeof SettingsSchema>;

/** Reads the settings. A bad value is refused by its variable's name; the value may be a secret, and is not repeated. */
export function readSettings(source: SettingsSource): Settings {
  const result = SettingsSchema.safeParse(
    Object.fromEntries(Object.entries(source).filter(([, value]) => value !== '')),
  );
  if (result.success) return result.data;
  throw invalidSetting(
    complaints(result.error)
      .map(({ path, message }) => `${String(path[0])}: ${message}.`)
      .join(' '),
  );
}

export function invalidSetting(message: string, cause?: unknown): ObjectsmithError {
  return new ObjectsmithError('INVALID_SETTING', message, undefined, { cause });
}
