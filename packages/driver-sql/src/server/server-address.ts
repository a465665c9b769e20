import { readFileSync } from 'node:fs';
import { BlockList, isIP, isIPv6 } from 'node:net';

const SERVERS: Partial<Record<string, { server: ServerAddress['server']; port: number }>> = {
  'postgres:': { server: 'postgres', port: 5432 },
  'postgresql:': { server: 'postgres', port: 5432 },
  'mysql:': { server: 'mysql', port: 3306 },
  'mariadb:': { server: 'mysql', port: 3306 },
};

const TLS_MODES = ['disable', 'require', 'verify-ca', 'verify-full'] as const;
const TLS_FILES = { sslrootcert: 'ca', sslcert: 'cert', sslkey: 'key' } as const;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

const TLS_ADVICE =
  'To trust a private authority, add "sslrootcert=<its PEM file>" to the URL; to check no more than that, "sslmode=verify-ca" too. To go without TLS on a network that you trust, add "sslmode=disable"';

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
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const tls = tlsOf(options, host);
  // mysql2 would hold the certificate against "localhost", whatever the address.
  if (known.server === 'mysql' && tls?.mode === 'verify-full' && isIP(host)) {
    throw new Error(
      `A database that is not on loopback gets "sslmode=verify-full" by default, and on MySQL that needs a host name, not an address. ${TLS_ADVICE}`,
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

/** Whether a host is this machine, so that nobody stands in between. */
export function isLoopback(host: string): boolean {
  if (!isIP(host)) return host.toLowerCase() === 'localhost';
  return LOOPBACK.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
}

/** The reason why a connection failed, with what to do if that is its TLS. */
export function withTlsAdvice({ tls }: ServerAddress, error: Error): Error {
  if (!tls || !/ssl|tls|cert|secure/i.test(error.message)) return error;
  const reason = error.message.split('\n', 1).join('').replace(/\.$/, '');
  return new Error(`${reason}. It was asked for TLS, as "sslmode=${tls.mode}". ${TLS_ADVICE}`, {
    cause: error,
  });
}

function tlsOf(options: URLSearchParams, host: string): ServerAddress['tls'] {
  const files = Object.entries(TLS_FILES).flatMap(([option, name]) => {
    const path = options.get(option);
    if (path === null) return [];
    const pem = readFileSync(path, 'utf8');
    // Node would take an empty authority for none, and trust its own list.
    if (pem.trim() === '') throw new Error(`The file of "${option}" is empty`);
    return [[name, pem] as const];
  });
  const isPlain = files.length === 0 && isLoopback(host);
  const asked = options.get('sslmode') ?? (isPlain ? 'disable' : 'verify-full');
  const mode = TLS_MODES.find((each) => each === asked);
  if (!mode) throw new Error(`Expected "sslmode" to be one of: ${TLS_MODES.join(', ')}`);
  if (mode === 'disable') return undefined;
  const hasAuthority = options.has('sslrootcert');
  if (mode === 'verify-ca' && !hasAuthority) {
    throw new Error(
      '"sslmode=verify-ca" needs "sslrootcert=<the PEM file of your authority>", or it would accept any public certificate. For a public authority, use "sslmode=verify-full"',
    );
  }
  // As for other clients, naming an authority means that it is to be used.
  const isChecked = mode === 'require' && hasAuthority;
  return { mode: isChecked ? 'verify-ca' : mode, ...Object.fromEntries(files) };
}
