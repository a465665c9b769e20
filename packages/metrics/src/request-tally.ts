import { remember } from '@objectsmith/core';
import type { RequestWatcher } from '@objectsmith/feature';
import type { RouteId } from '@objectsmith/spec';
import { Durations } from './durations.js';

/** The answers of one route with one status. */
export class Answers extends Durations {
  count = 0;
}

/** What this node has answered, since it started. */
export class RequestTally implements RequestWatcher {
  readonly answers = new Map<RouteId | undefined, Map<number, Answers>>();
  readonly streams = new Map<RouteId, { opened: number; closed: number }>();

  answered(route: RouteId | undefined, status: number, milliseconds: number | undefined): void {
    const byStatus = remember(this.answers, route, () => new Map<number, Answers>());
    const answers = remember(byStatus, status, () => new Answers());
    answers.count++;
    if (milliseconds !== undefined) answers.add(milliseconds);
  }

  streaming(route: RouteId, ending: AbortSignal): void {
    const streams = remember(this.streams, route, () => ({ opened: 0, closed: 0 }));
    streams.opened++;
    if (ending.aborted) streams.closed++;
    else ending.addEventListener('abort', () => streams.closed++);
  }
}
