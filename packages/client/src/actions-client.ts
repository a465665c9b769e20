import type { Json, RouteBodyInput } from '@objectsmith/spec';
import { send, type Call, type ClientOptions } from './transport.js';

/** What an action is invoked on, and with. */
export type Invocation = RouteBodyInput<'invokeAction'> &
  Pick<Call, 'idempotencyKey' | 'signal' | 'onChange'>;

/** Runs actions. Each gives what its script returns, or how far its flow has come. */
export class ActionsClient<ObjectName extends string> {
  constructor(private readonly options: ClientOptions) {}

  invoke(object: ObjectName, name: string, invocation: Invocation = {}): Promise<Json> {
    return this.#send(object, name, invocation);
  }

  /** The same for an action that has no object. */
  invokeGlobal(
    name: string,
    invocation: Omit<Invocation, 'recordId' | 'recordIds'> = {},
  ): Promise<Json> {
    return this.#send('global', name, invocation);
  }

  #send(object: string, name: string, invocation: Invocation): Promise<Json> {
    const { recordId, recordIds, params, ...rest } = invocation;
    const call = { ...rest, object, name, body: { recordId, recordIds, params } };
    return send(this.options, 'invokeAction', call) as Promise<Json>;
  }
}
