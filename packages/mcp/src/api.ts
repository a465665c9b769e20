import type { Access, Principal } from '@objectsmith/core';
import type { CoreParts, Forward, ForwardedRequest } from '@objectsmith/feature';
import type { RouteAnswer, RouteId, RouteParams } from '@objectsmith/spec';

type Call<Id extends RouteId> = Omit<ForwardedRequest, 'params' | 'idempotencyKey'> & {
  params?: RouteParams<Id>;
};

/** The API as one call of a tool reaches it. */
export class Api {
  constructor(
    readonly parts: CoreParts,
    readonly caller: Principal,
    private readonly forward: Forward,
    private readonly idempotencyKey: string | undefined,
  ) {}

  get access(): Access {
    return this.parts.environment.accessOf(this.caller);
  }

  /** That of the caller's organization. */
  get timeZone(): string {
    return this.parts.environment.timeZones.of(this.access.active?.organizationId);
  }

  async read<Id extends RouteId>(id: Id, call: Call<Id> = {}): Promise<RouteAnswer<Id>> {
    return (await this.forward(id, call)).answer as RouteAnswer<Id>;
  }

  /** A tool makes one write at most, since that uses up its key. */
  async write<Id extends RouteId>(
    id: Id,
    call: Call<Id>,
  ): Promise<{ answer: RouteAnswer<Id>; changeId: string | undefined }> {
    const { idempotencyKey } = this;
    const { answer, changeId } = await this.forward(id, { ...call, idempotencyKey });
    return { answer: answer as RouteAnswer<Id>, changeId };
  }

  /** What a write would do. */
  async plan<Id extends RouteId>(id: Id, call: Call<Id>): Promise<unknown> {
    const { answer } = await this.forward(id, { ...call, query: { ...call.query, dryRun: true } });
    return (answer as { plan: unknown }).plan;
  }
}
