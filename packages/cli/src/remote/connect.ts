import { createClient, type Client } from '@objectsmith/client';
import { Option, type Command } from 'commander';
import { CliError } from '../cli-error.js';

export interface RemoteOptions {
  url: string;
  token?: string;
  json?: boolean;
}

/** Gives a command the options of one that reaches a server. */
export function reaching(command: Command): Command {
  return command
    .addOption(
      new Option('--url <url>', 'the server').env('OS_URL').default('http://127.0.0.1:3000'),
    )
    .addOption(new Option('--token <token>', 'a session token or API key').env('OS_TOKEN'));
}

/** The same, for one that prints data. */
export function remote(command: Command): Command {
  return reaching(command).option('--json', 'print JSON');
}

/** A client for the server that the options name. */
export function connect({ url, token }: RemoteOptions, language?: string): Client {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new CliError(`--url must be an http or https URL, and is "${url}".`);
  }
  if (!token) throw new CliError('Give a session token or an API key with --token or OS_TOKEN.');
  return createClient({
    url: rootOf(url),
    token,
    language,
    fetch: (input, init) =>
      fetch(input, init).catch((error: unknown) => {
        throw unreachable(url, error);
      }),
  });
}

/** A server's own address, from one that may be that of its API or of its MCP endpoint. */
export function rootOf(url: string): string {
  return url.replace(/(\/api\/v1(\/mcp)?)?\/?$/, '');
}

/** Says why `fetch` has failed. */
export function unreachable(url: string, error: unknown): CliError {
  const { cause } = error as Error;
  const reason = cause instanceof Error ? cause.message : String(error);
  return new CliError(`Cannot reach ${url}: ${reason}`, { cause: error });
}
