import type { FunctionCall } from '@objectsmith/feature';
import type { Json, JsonObject } from '@objectsmith/spec';
import type { AutomationOptions } from '../automation-options.js';
import { callCredentials } from '../credentials/call-credentials.js';
import type { Doer, Given } from '../tables.js';
import type { FlowVersion } from '../versions/flow-version.js';
import { Allowance } from './allowance.js';
import { Attempts, AttemptTurn } from './attempts.js';
import { Coroutine } from './coroutine.js';
import type { Frame, RunAs } from './frame.js';
import { Astray, isNodeFailure } from './signals.js';
import type { Activation, Halt, OpenWait, Stage } from './stage.js';
import { StepLog } from './step-log.js';
import { Strands } from './strands.js';
import { Transcript } from './transcript.js';

/** What a run does to the world, and where it halts for that. It outlives the transactions. */
export class Effects {
  readonly log = new StepLog();
  readonly allowance = new Allowance();
  readonly transcript: Transcript;
  readonly strands = new Strands<OpenWait, Given>(
    () => this.#nextAnswer(),
    ({ step }) => (step.status = 'cancelled'),
  );
  readonly #coroutine: Coroutine<Halt | AttemptTurn>;
  readonly #attempts = new Attempts<Halt>(() => this.#coroutine.resume());
  #keptRounds = 0;

  constructor(
    private readonly options: AutomationOptions,
    private readonly version: FlowVersion,
    public stage: Stage,
    walk: () => Promise<JsonObject>,
  ) {
    this.transcript = new Transcript(options, stage.run);
    this.#coroutine = new Coroutine<Halt | AttemptTurn>(async () => ({ output: await walk() }));
  }

  /** Goes on to the next halt. The stage must have the snapshot of the one before. */
  resume(stage: Stage): Promise<Halt> {
    this.stage = stage;
    this.log.keep();
    this.transcript.keep();
    return this.goOn();
  }

  /** Goes on after a `TakeBack`, which has kept nothing. */
  goOn(): Promise<Halt> {
    return this.#attempts.drive(this.stage.transaction);
  }

  /** Goes up whenever what has been written is there to stay. A replay counts the same. */
  get keptCount(): number {
    return this.allowance.calls + this.#keptRounds;
  }

  /** Does work, and gives the node's failure that ended it, if one did. What it wrote and may still be taken back, is. */
  async attempt(work: () => Promise<void>): Promise<Error | undefined> {
    const attempt = Symbol();
    const tell = (event: AttemptTurn['event']): Promise<void> =>
      this.#coroutine.halt(new AttemptTurn(attempt, event));
    if (!(await this.isReplaying())) await tell('begins');
    try {
      await work();
    } catch (error) {
      if (!isNodeFailure(error)) throw error;
      if (!(await this.isReplaying())) await tell('fails');
      return error;
    }
    if (this.#attempts.holds(attempt)) await tell('ends');
    return undefined;
  }

  async isReplaying(): Promise<boolean> {
    return (await this.transcript.peek(this.stage)) !== undefined;
  }

  /** No later failure takes back what has been written. */
  async keep(): Promise<void> {
    this.#keptRounds++;
    if (!(await this.isReplaying())) await this.#coroutine.halt('keep');
  }

  async onRecords(
    runAs: RunAs,
    ...[object, work, home]: Parameters<Frame['withRecords']>
  ): Promise<Json> {
    const { actor } = this.stage;
    const records =
      home === undefined ? actor.records(runAs) : await actor.recordsAt(runAs, object, home);
    return this.whole(() => work(records));
  }

  callFunction(
    name: string,
    { runAs, ...call }: { runAs: RunAs } & Pick<FunctionCall, 'key' | 'input' | 'onRead'>,
  ): Promise<Json> {
    const { actor, transaction, run } = this.stage;
    const reach = { transaction, records: actor.records(runAs) };
    const { organizationId } = run;
    return this.whole(() =>
      this.options.functions.call(name, { ...call, reach, organizationId, user: actor.user }),
    );
  }

  /** Does work whole or not at all, and counts what it gives as read. */
  whole(work: () => Promise<Json>): Promise<Json> {
    return this.stage.transaction.savepoint(async () => {
      const result = await work();
      this.allowance.read(result);
      return result;
    });
  }

  /** Whoever resumes the run has added the call's answer to the transcript. */
  async call(
    { flow, values, attempt }: Activation,
    doer: Doer,
    request: Parameters<Frame['call']>[0],
  ): Promise<Json> {
    const { transcript, allowance, stage } = this;
    const key = attempt?.next() ?? `${stage.run.id}.${allowance.calls + 1}`;
    const isAttempted = attempt !== undefined;
    if (!(await this.isReplaying())) {
      allowance.demandCall(transcript.bytes);
      try {
        const place = { version: this.version, flow: flow.name, nodeId: doer.nodeId };
        const { secret, headers } = await callCredentials(this.options.vault, stage, place, values);
        await this.#coroutine.halt({
          call: {
            ...request,
            headers: { ...request.headers, ...headers },
            doer,
            secret,
            key,
            isAttempted,
          },
        });
      } catch (error) {
        if (!isNodeFailure(error)) throw error;
        transcript.add({ ...doer, error: error.message });
      }
    }
    allowance.called();
    return transcript.take(doer);
  }

  async wait(wait: OpenWait): Promise<Json> {
    const { transcript, allowance, strands } = this;
    if (!(await this.isReplaying())) allowance.demandPause(strands.begun, transcript.bytes);
    return transcript.give(await strands.park(wait));
  }

  /** Whoever resumes an idle run has added the answer to one of its waits. */
  async #nextAnswer(): Promise<{ place: number; answer: Given }> {
    if (!(await this.isReplaying())) await this.#coroutine.halt('idle');
    const answer = await this.transcript.peek(this.stage);
    const place = answer?.place ?? 0;
    if (!answer || this.strands.waits.get(place)?.step.nodeId !== answer.nodeId) throw new Astray();
    this.transcript.skip();
    this.allowance.called();
    return { place, answer };
  }
}
