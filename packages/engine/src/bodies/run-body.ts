import { isOverLimit, isRefusal, ObjectsmithError, parseJson } from '@objectsmith/core';
import {
  LIMITS,
  type Body,
  type BodyCapability,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import type { Party } from '@objectsmith/turns';
import { BodyLimit } from './allowance.js';
import type { Answer, Call, Ending } from './messages.js';
import type { LogLine, Program } from './realm.js';
import { invalidCall, RECORD_CALLS, type BodyReach } from './record-calls.js';
import { hasRoundedNumber, longNumbersIn } from './rounded-numbers.js';
import type { Report, Sandbox } from './sandbox.js';

/** Where a body runs. `ctx` is what it sees beside `api`, `log` and `crypto`. */
export interface BodySetting {
  party: Party;
  ctx: JsonObject;
  reach: BodyReach;
  log(line: LogLine): void;
}

/** How a body ended: by returning, by throwing, at a limit, or with the refusal of a call that it did not catch. */
export type BodyOutcome =
  { value: Json } | { thrown: string } | { failed: string } | { refused: ObjectsmithError };

/** Runs a body in an open transaction. What it wrote stays whatever the outcome, for the caller to keep or take back. */
export function runBody(sandbox: Sandbox, body: Body, setting: BodySetting): Promise<BodyOutcome> {
  return sandbox.use(setting.party, programOf(body), (step) =>
    new BodyRun(body, setting, step).run(),
  );
}

function programOf({ source, capabilities = [], timeoutMs, memoryMb }: Body): Program {
  const { scriptMs: time, scriptMb: memory } = LIMITS;
  return {
    source,
    milliseconds: Math.min(timeoutMs ?? time.usual, time.most),
    megabytes: Math.max(memory.least, Math.min(memoryMb ?? memory.usual, memory.most)),
    lines: capabilities.includes('log') ? LIMITS.scriptLines : undefined,
    hasUuids: capabilities.includes('crypto.uuid'),
  };
}

type Step = Call | Ending;

/** Rolls back the savepoint of a transaction that ended with this step. */
class RolledBack extends Error {
  constructor(readonly last: Step) {
    super('The transaction is taken back.');
  }
}

class MissingCapability extends ObjectsmithError {}

/** The host's side of one run: it answers the body's calls, one after another. */
class BodyRun {
  readonly #refusals: ObjectsmithError[] = [];
  readonly #given: string[] = [];
  #depth = 0;

  constructor(
    private readonly body: Body,
    private readonly setting: BodySetting,
    private readonly step: (text: string) => Promise<Report>,
  ) {}

  async run(): Promise<BodyOutcome> {
    try {
      this.setting.reach.allowance.spend({});
      return this.#outcomeOf(await this.#serve(this.setting.ctx));
    } catch (error) {
      if (error instanceof BodyLimit) return { failed: error.message };
      throw error;
    }
  }

  #outcomeOf(last: Step): BodyOutcome {
    if (!('refusal' in last || 'call' in last)) return last as BodyOutcome;
    const refused = 'refusal' in last ? this.#refusals[last.refusal] : undefined;
    if (refused && !(refused instanceof MissingCapability)) return { refused };
    return { failed: refused?.message ?? 'It ends a transaction that it has not begun.' };
  }

  /** Hands something in, and answers calls until the body, or its innermost transaction, ends. */
  async #serve(first: JsonObject | Answer): Promise<Step> {
    for (let given = first; ;) {
      const step = await this.#send(JSON.stringify(given));
      if (!('call' in step) || step.call === 'commit' || step.call === 'rollback') return step;
      this.setting.reach.allowance.spend({ calls: 1 });
      try {
        const last = step.call === 'transaction' ? await this.#transact() : undefined;
        if (last && !('call' in last)) return last;
        given = { value: last ? null : await this.#perform(step) };
      } catch (error) {
        // A failure of the server, such as a deadlock, is not the body's to catch.
        if (!isRefusal(error) || isOverLimit(error)) throw error;
        given = {
          refusal: this.#refusals.push(error) - 1,
          code: error.code,
          message: error.message,
        };
      }
    }
  }

  async #send(text: string): Promise<Step> {
    if (this.body.capabilities?.includes('api.write')) {
      for (const number of longNumbersIn(text)) this.#given.push(number);
    }
    const { step, lines } = await this.step(text);
    for (const line of lines) this.setting.log(line);
    return JSON.parse(step) as Step;
  }

  async #transact(): Promise<Step> {
    this.#demand('transaction', 'api.transaction');
    if (this.#depth >= LIMITS.chainDepth) {
      throw invalidCall(`Transactions nest at most ${LIMITS.chainDepth} deep.`);
    }
    this.#depth++;
    try {
      return await this.setting.reach.savepoint(async () => {
        const last = await this.#serve({ value: null });
        if ('call' in last && last.call === 'commit') return last;
        throw new RolledBack(last);
      });
    } catch (error) {
      if (error instanceof RolledBack) return error.last;
      throw error;
    } finally {
      this.#depth--;
    }
  }

  async #perform({ call, object = '', args = '[]' }: Call): Promise<Json> {
    const kind = RECORD_CALLS.get(call);
    if (!kind) throw invalidCall(`There is no call "${call}".`);
    this.#demand(call, kind.capability);
    if (args.length > LIMITS.bodyBytes) {
      throw invalidCall(`A call sends at most ${LIMITS.bodyBytes / 1024 / 1024} MB.`);
    }
    const parsed = parseJson(args, `The call of "${call}"`, 'INVALID_REQUEST') as Json[];
    if (hasRoundedNumber(parsed, this.#given)) {
      throw invalidCall(
        `"${call}" was given a whole number that JavaScript may have rounded. Keep it as text.`,
      );
    }
    return kind.run(this.setting.reach, object, parsed);
  }

  #demand(call: string, capability: BodyCapability): void {
    if (this.body.capabilities?.includes(capability)) return;
    throw new MissingCapability(
      'PERMISSION_DENIED',
      `"${call}" takes the capability "${capability}". Add it to "body.capabilities".`,
    );
  }
}
