import { createHmac, hkdfSync, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { ObjectsmithError } from '@objectsmith/core';
import { API_ROOT } from '@objectsmith/spec';

type Purpose = 'upload' | 'download';

/** Makes and checks the addresses that authorize themselves. */
export class Addresses {
  readonly #key: Buffer;

  constructor(
    secret: string,
    private readonly baseUrl: string | undefined,
  ) {
    this.#key = Buffer.from(hkdfSync('sha256', secret, '', 'file addresses', 32));
  }

  /** Lets its holder do one thing with one file, until a time in milliseconds. */
  token(purpose: Purpose, id: string, until: number): string {
    const signature = createHmac('sha256', this.#key).update(`${purpose} ${until} ${id}`);
    return `${until}.${signature.digest('base64url')}`;
  }

  demand(purpose: Purpose, id: string, token: string): void {
    const until = Number.parseInt(token, 10);
    const [given, right] = [Buffer.from(token), Buffer.from(this.token(purpose, id, until))];
    if (given.length === right.length && timingSafeEqual(given, right) && Date.now() < until) {
      return;
    }
    const message = `This ${purpose} address is not valid, or has expired. Ask for a new one.`;
    throw new ObjectsmithError('PERMISSION_DENIED', message);
  }

  /** A path of the API as a whole address. Only its caller gets it, so their own word on the host will do. */
  absolute(path: string, headers: IncomingHttpHeaders): string {
    const scheme = String(headers['x-forwarded-proto']).startsWith('https') ? 'https' : 'http';
    return `${this.baseUrl ?? `${scheme}://${headers.host ?? 'localhost'}`}${API_ROOT}${path}`;
  }
}
