import type {
  AnyObjects,
  ChangePlan,
  JsonObject,
  Ledger,
  ObjectMap,
  Plan,
  RemovalPlan,
  RouteAnswer,
  RouteId,
  UserErasurePlan,
} from '@objectsmith/spec';
import { AnalyticsClient } from './analytics-client.js';
import { ActionsClient } from './actions-client.js';
import { ApprovalsClient } from './approvals-client.js';
import { NotificationsClient } from './notifications-client.js';
import { ObjectClient } from './object-client.js';
import { PATHS } from './paths.js';
import type { AppRouteInput, RouteInput, WriteRouteId } from './route-input.js';
import { sendPassword, signIn, type SecondFactor, type SignedIn } from './sign-in.js';
import { StorageClient } from './storage-client.js';
import { subscribe, type Subscription, type SubscribeRequest } from './subscribe.js';
import { send, type Call, type ClientOptions } from './transport.js';

type Method<Input, Answer> = (
  ...input: object extends Input ? [Input?] : [Input]
) => Promise<Answer>;

export interface Client<Objects extends ObjectMap<Objects> = AnyObjects> {
  /** Every route, by its name in the reference. A file comes as a response that is not yet read. */
  api: {
    [Id in RouteId]: Method<
      AppRouteInput<Objects, Id>,
      Ledger[Id] extends { givesFile: true } | { givesBytes: true } | { givesEvents: true }
        ? Response
        : Id extends 'signIn'
          ? SignedIn
          : RouteAnswer<Id>
    >;
  };
  /** What a metadata write, an undo, a restore, a rewind or an erasure would do. Nothing is written. */
  plan: { [Id in WriteRouteId]: Method<RouteInput<Id>, Plan> } & {
    [Id in 'undoChange' | 'restoreRecord' | 'rewindChanges' | 'undoKeyChanges']: Method<
      AppRouteInput<Objects, Id>,
      ChangePlan
    >;
  } & {
    [Id in 'deleteOrganization' | 'eraseOrganization']: Method<RouteInput<Id>, RemovalPlan>;
  } & { eraseUser: Method<RouteInput<'eraseUser'>, UserErasurePlan> };
  /** The records of one object. */
  records<Name extends keyof Objects & string>(object: Name): ObjectClient<Objects, Objects[Name]>;
  /** Every write to some objects from now on, in one stream. `records(…).subscribe` is typed, and takes a filter. */
  subscribe(
    objects: readonly (keyof Objects & string)[],
    request?: Omit<SubscribeRequest, 'where'>,
  ): Promise<Subscription<JsonObject>>;
  actions: ActionsClient<keyof Objects & string>;
  storage: StorageClient;
  analytics: AnalyticsClient;
  notifications: NotificationsClient;
  approvals: ApprovalsClient;
  /** Signs in, and uses the new token from then on. An account with a second factor takes a `code`. */
  signIn(email: string, password: string, code?: SecondFactor): Promise<SignedIn>;
}

/** A client for one server. Give it the `Objects` that `objectsmith types` writes, and it checks names and values. */
export function createClient<Objects extends ObjectMap<Objects> = AnyObjects>(
  given: ClientOptions,
): Client<Objects> {
  const options = { ...given };
  const methods = (call: (id: RouteId, input: Call) => Promise<unknown>): unknown =>
    Object.fromEntries(
      (Object.keys(PATHS) as RouteId[]).map((id) => [id, (input: Call = {}) => call(id, input)]),
    );
  const api = methods((id, input) =>
    id === 'signIn' ? sendPassword(options, input) : send(options, id, input),
  ) as Client['api'];
  const plan = methods(async (id, input) => {
    const answer = (await send(options, id, {
      ...input,
      query: { ...input.query, dryRun: true },
    })) as { plan: Plan };
    return answer.plan;
  }) as Client<Objects>['plan'];
  return {
    api: api as unknown as Client<Objects>['api'],
    plan,
    records: (object) => new ObjectClient(object, options),
    subscribe: (objects, request = {}) => subscribe(options, objects, request),
    actions: new ActionsClient(options),
    notifications: new NotificationsClient(options),
    approvals: new ApprovalsClient(options),
    storage: new StorageClient(options),
    analytics: new AnalyticsClient(options),
    async signIn(email, password, code) {
      const answer = await signIn(options, { email, password }, code);
      options.token = answer.token ?? undefined;
      return answer;
    },
  };
}
