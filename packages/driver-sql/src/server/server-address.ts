import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';

const SERVERS: Partial<Record<string, { server: ServerAddress['server']; port: number }>> = {
  'postgres:': { server: 'postgres', port: 5432 },
  'postgresql:': { server: 'postgres', port: 5432 },
  'mysql:': { server: 'mysql', port: 3306 },
  'mariadb:': { server: 'mysql', port: 3306 },
};

const TLS_MODES = ['disable', 'require', 'verify-ca', 'verify-full'] as const;
const TLS_FILES = { sslrootcert: 'ca', sslcert: 'cert', sslkey: 'key' } as const;

/** A database on a server. */
export interface ServerAddress {
  server: 'postgres' | 'mysql';
  host: string;
  port: number;
  user: string;
  password: string;
  database: string;
  /** On PostgreSQL, the schema that holds the tables. */
  schema: string | undefined;
  /** The certificates and the key are in PEM. */
  tls:
    | { mode: 'require' | 'verify-ca' | 'verify-full'; ca?: string; cert?: string; key?: string }
    | undefined;
}

/** Reads a server's URL, and the certificates that it names. An error never repeats the URL, which may hold a password. */
export function parseServerUrl(text: string): ServerAddress {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const known = SERVERS[url?.protocol ?? ''];
  if (!url || !known || url.hash || !url.hostname || !url.username || url.pathname.length < 2) {
    throw new Error(
      'Expected postgres://user:password@host/database or mysql://…, with any special character in the password percent-encoded',
    );
  }
  const { searchParams: options } = url;
  const allowed = [
    'sslmode',
    ...Object.keys(TLS_FILES),
    ...(known.server === 'postgres' ? ['schema'] : []),
  ];
  const unknown = [...options.keys()].find((name) => !allowed.includes(name));
  if (unknown !== undefined) {
    throw new Error(`There is no option "${unknown}". Expected ${allowed.join(', ')}`);
  }
  const [host, tls] = [url.hostname.replace(/^\[|\]$/g, ''), tlsOf(options)];
  // mysql2 would hold the certificate against "localhost", whatever the address.
  if (known.server === 'mysql' && tls?.mode === 'verify-full' && isIP(host)) {
    throw new Error(
      'On MySQL, "sslmode=verify-full" needs a host name. For an address, use verify-ca',
    );
  }
  return {
    server: known.server,
    host,
    port: Number(url.port || known.port),
    user: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
    database: decodeURIComponent(url.pathname.slice(1)),
    schema: options.get('schema') ?? undefined,
    tls,
  };
}

/** An address as a message may show it. */
export function describeServer({ server, host, port, database }: ServerAddress): string {
  return `${server}://${host}:${port}/${database}`;
}

function tlsOf(options: URLSearchParams): ServerAddress['tls'] {
  const files = Object.entries(TLS_FILES).flatMap(([option, name]) => {
    const path = options.get(option);
    return path === null ? [] : [[name, readFileSync(path, 'utf8')] as const];
  });
  const asked = options.get('sslmode') ?? (files.length > 0 ? 'verify-full' : 'disable');
  const mode = TLS_MODES.find((each) => each === asked);
  if (!mode) throw new Error(`Expected "sslmode" to be one of: ${TLS_MODES.join(', ')}`);
  if (mode === 'disable') return undefined;
  // As for other clients, naming an authority means that it is to be used.
  const isChecked = mode === 'require' && options.has('sslrootcert');
  return { mode: isChecked ? 'verify-ca' : mode, ...Object.fromEntries(files) };
}
