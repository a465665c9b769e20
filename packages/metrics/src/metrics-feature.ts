import { hash, timingSafeEqual } from 'node:crypto';
import { Readable } from 'node:stream';
import { Streamed, type FeatureWithRoutes } from '@objectsmith/feature';
import { LockTally } from './lock-tally.js';
import { RequestTally } from './request-tally.js';
import type { Scraper } from './scraper.js';

export interface MetricsOptions {
  /** Opens the figures, and nothing else. Without it only the operator gets them. */
  token: string | undefined;
  version: string;
}

const HEADERS = { 'content-type': 'text/plain; version=0.0.4; charset=utf-8' };

const digest = (text: string): Buffer => hash('sha256', text, 'buffer');

/** The figures of this node, for Prometheus. */
export function metrics({ token, version }: MetricsOptions): FeatureWithRoutes<'metrics'> {
  const [requests, locks] = [new RequestTally(), new LockTally()];
  return {
    requestWatcher: requests,
    lockWatcher: locks,
    // The token is in no table, so it holds while the database is down.
    admission: () => ({
      opens: (route, _params, given) =>
        route === 'metrics' &&
        token !== undefined &&
        given !== undefined &&
        timingSafeEqual(digest(given), digest(token)),
    }),
    handlers(parts) {
      let scraper: Promise<Scraper> | undefined;
      return {
        async metrics() {
          scraper ??= import('./scraper.js').then(
            (loaded) => new loaded.Scraper(parts, { requests, locks, version }),
          );
          return new Streamed(Readable.from([await (await scraper).scrape()]), HEADERS);
        },
      };
    },
  };
}
