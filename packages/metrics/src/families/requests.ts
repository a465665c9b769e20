import { ROUTES, type Route, type RouteId } from '@objectsmith/spec';
import { family, histogram, type Labels, type Series } from '../exposition.js';
import type { Answers, RequestTally } from '../request-tally.js';

/** A route's path has marks in place of names and ids. What has no route shares one label, whatever was asked for. */
function labelsOf(id: RouteId | undefined): Labels {
  return id ? { method: ROUTES[id].method, route: ROUTES[id].path } : { route: 'none' };
}

export function requestFamilies({ answers }: RequestTally): string[] {
  const series = [...answers].flatMap(([id, byStatus]) =>
    [...byStatus].map(([status, each]): Series<Answers> => [{ ...labelsOf(id), status }, each]),
  );
  return [
    family(
      'counter',
      'objectsmith_requests_total',
      'Requests that were answered.',
      series.map(([labels, { count }]) => [labels, count]),
    ),
    histogram(
      'objectsmith_request_duration_seconds',
      'The time until an answer began.',
      series.filter(([{ method }]) => method !== undefined),
    ),
  ];
}

export function streamFamilies({ streams }: RequestTally): string[] {
  const series = (Object.entries(ROUTES) as [RouteId, Route][])
    .filter(([, { givesEvents }]) => givesEvents)
    .map(
      ([id, { path }]) => [{ route: path }, streams.get(id) ?? { opened: 0, closed: 0 }] as const,
    );
  return [
    family(
      'gauge',
      'objectsmith_streams_open',
      'Live streams that are open.',
      series.map(([labels, { opened, closed }]) => [labels, opened - closed]),
    ),
    family(
      'counter',
      'objectsmith_streams_opened_total',
      'Live streams that were opened.',
      series.map(([labels, { opened }]) => [labels, opened]),
    ),
  ];
}
