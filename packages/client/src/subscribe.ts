import type { LiveEvent } from '@objectsmith/spec';
import { EventStream, type StreamRequest } from './event-stream.js';
import type { ClientOptions } from './transport.js';

/** One write of a record. After a `leave`, the record is out of the filter or of the subscriber's reach. */
export type RecordEvent<Row> = Pick<LiveEvent, 'object' | 'id' | 'changeId'> &
  ({ type: 'create' | 'update'; record: Row } | { type: 'delete' | 'leave' });

export interface SubscribeRequest extends StreamRequest {
  where?: unknown;
  fields?: readonly string[];
  /** The zone of the days and times in `where` that name none. */
  timeZone?: string;
}

/** The writes of records. None is missed when a connection breaks. */
export type Subscription<Row> = EventStream<RecordEvent<Row>>;

export function subscribe<Row>(
  options: ClientOptions,
  objects: readonly string[],
  { where, timeZone, fields, ...request }: SubscribeRequest,
): Promise<Subscription<Row>> {
  const query = { object: objects.join(), filter: where, timeZone, select: fields?.join() };
  return EventStream.open(options, 'realtime', query, request);
}
