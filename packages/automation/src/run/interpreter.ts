import { present } from '@objectsmith/core';
import type { Vault } from '@objectsmith/outbound';
import {
  LIMITS,
  type FlowEdge,
  type FlowNode,
  type FlowStep,
  type Json,
  type JsonObject,
  type NodeType,
  type Region,
} from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import { callCredentials } from '../credentials/call-credentials.js';
import type { ArmedFlow } from '../definition/armed-flow.js';
import { configOf } from '../definition/config-of.js';
import { callsOf } from '../definition/flow-graph.js';
import { followersAt } from '../definition/lookups-followed.js';
import { ask, NODES } from '../nodes/nodes.js';
import type { Actor, RunAs, Setting } from './actor.js';
import { Allowance } from './allowance.js';
import { Coroutine } from './coroutine.js';
import { fieldsKnownTo, flowRecords } from './flow-records.js';
import type { Frame, NodeCall } from './frame.js';
import { HeldRecords } from './held-records.js';
import { isNodeFailure, NodeFailure, RunFailure, RunLimit } from './signals.js';
import { StepLog } from './step-log.js';
import { entryOf, Transcript } from './transcript.js';
import { Values, type FlowInput } from './values.js';
import { edgesFrom, edgesToTake, entriesOf, nextOf } from './walk.js';

/** Where a run hands back: for a call, at its end, or where what it has written is to stay. */
export type Halt = { call: NodeCall } | { output: JsonObject } | 'keep';

/** The transaction that a run is in for now, and whom it acts for there. */
export interface Stage extends Setting {
  actor: Actor;
}

/** One flow in a run: the run's own, or one that it called. */
interface Activation {
  flow: ArmedFlow;
  values: Values;
  runAs: RunAs;
  depth: number;
}

/** Walks a run's flow from its start. It outlives the transactions, so that it goes on after a call from where it was. */
export class Interpreter {
  readonly log = new StepLog();
  readonly transcript = new Transcript();
  readonly allowance = new Allowance();
  readonly #coroutine: Coroutine<Halt>;
  readonly #changed: ReadonlySet<string>;
  readonly #held = new HeldRecords();

  constructor(
    private stage: Stage,
    private readonly vault: Vault,
    { flow, input, runAs }: { flow: ArmedFlow; input: FlowInput; runAs: RunAs },
  ) {
    this.#changed = flowRecords(flow, stage.snapshot.registry).change;
    this.#coroutine = new Coroutine<Halt>(async () => ({
      output: await this.#runFlow(flow, input, runAs, 0),
    }));
  }

  /** Goes on to the next halt. The stage must have the snapshot of the one before. */
  resume(stage: Stage): Promise<Halt> {
    this.stage = stage;
    this.log.keep();
    return this.#coroutine.resume();
  }

  async #runFlow(
    flow: ArmedFlow,
    input: FlowInput,
    runAs: RunAs,
    depth: number,
  ): Promise<JsonObject> {
    // The clock stands still, so that a replay takes the same way.
    const values = new Values(flow, input, {
      user: this.stage.actor.user,
      now: new Date(this.stage.run.startedAt),
      timeZone: this.stage.actor.timeZone,
      definitionOf: fieldsKnownTo(flow, this.stage.snapshot.registry),
    });
    await this.#runRegion({ flow, values, runAs, depth }, flow);
    return values.output;
  }

  async #runRegion(activation: Activation, region: Region): Promise<void> {
    await this.allowance.step();
    const due = new Set(entriesOf(region));
    for (let id = nextOf(region, due); id !== undefined; id = nextOf(region, due)) {
      due.delete(id);
      const node = present(
        region.nodes.find((each) => each.id === id),
        `the node "${id}"`,
      );
      for (const target of await this.#step(activation, region, node)) due.add(target);
    }
  }

  /** Runs a node, and gives those that are due after it. */
  async #step(activation: Activation, region: Region, node: FlowNode): Promise<string[]> {
    const { flow, values } = activation;
    const step = this.log.begin({ flow: flow.name, nodeId: node.id, nodeType: node.type });
    try {
      await this.allowance.step();
      let edges: FlowEdge[] = [];
      await this.#follow(activation, node.id, false);
      if (this.#passes(activation, node)) {
        const frame = this.#frame(activation, node, step);
        const result = await runNode(node.type as NodeType, node, frame);
        const variable = node.config?.outputVariable;
        if (typeof variable === 'string') {
          values.set(variable, result, values.originsOf(callsOf(node).map(({ input }) => input)));
        }
        await this.#follow(activation, node.id, true);
        edges = edgesToTake(region, node, values);
      }
      step.status = 'success';
      return edges.map(({ target }) => target);
    } catch (error) {
      step.status = 'failure';
      if (!isNodeFailure(error)) throw error;
      step.error = error.message;
      const catchers = edgesFrom(region, node.id).filter(({ type }) => type === 'fault');
      if (catchers.length === 0) throw error;
      values.set('error', { nodeId: node.id, message: error.message });
      return catchers.map(({ target }) => target);
    }
  }

  #follow(
    { flow, values, runAs }: Activation,
    nodeId: string,
    isAfterNode: boolean,
  ): Promise<void> {
    const followers = followersAt(flow, this.stage.snapshot.registry, { nodeId, isAfterNode });
    return values.follow(followers, async (object, work) => {
      const [doer, { transcript }] = [{ nodeId, object }, this];
      if (!(await transcript.hasMore(this.stage))) {
        transcript.add(await entryOf(doer, () => this.#onRecords(runAs, object, work)));
      }
      return transcript.take(doer);
    });
  }

  /** Whether the start condition holds. Someone who asked for the run is told when it does not. */
  #passes({ values, depth }: Activation, node: FlowNode): boolean {
    const condition = configOf(node, 'start')?.condition;
    if (condition === undefined || values.holds(condition)) return true;
    if (depth > 0 || this.stage.run.trigger !== 'manual') return false;
    throw new RunFailure('Its start condition does not hold.');
  }

  #frame(activation: Activation, node: FlowNode, step: FlowStep): Frame {
    const { values, runAs, depth } = activation;
    const { transcript, allowance } = this;
    const { registry } = this.stage.snapshot;
    return {
      values,
      registry,
      withRecords: async (object, work, home) => {
        const doer = { nodeId: node.id, object };
        if (!(await transcript.hasMore(this.stage))) {
          transcript.add(await entryOf(doer, () => this.#onRecords(runAs, object, work, home)));
          const uses = ask(node, (kind, config) => kind.records(config));
          if (uses.some(({ action }) => action !== 'read')) this.log.wrote(step);
        }
        const result = transcript.take(doer);
        if (this.#changed.has(object)) this.#held.read(object, result, allowance.calls);
        return result;
      },
      mayChange: (object) => this.#changed.has(object),
      readBeforeCall: (object, id) => {
        const held = this.#held.get(object, id);
        return held && held.calls < allowance.calls ? held : undefined;
      },
      wrote: (object, ids, fields) => this.#held.wrote(object, ids, fields),
      notify: async (notice) => {
        const doer = { nodeId: node.id };
        if (!(await transcript.hasMore(this.stage))) {
          transcript.add(await entryOf(doer, () => this.stage.actor.notify(notice)));
          this.log.wrote(step);
        }
        return transcript.take(doer);
      },
      call: (request) => this.#call(activation, node.id, request),
      runRound: async (region) => {
        const { calls } = allowance;
        await this.#runRegion(activation, region);
        const isReplaying = await transcript.hasMore(this.stage);
        if (allowance.calls > calls && !isReplaying) await this.#coroutine.halt('keep');
      },
      runFlow: (name, input) => {
        const called = armedFlows(registry).get(name);
        if (!called) throw new NodeFailure(`The flow "${name}" does not run.`);
        if (depth + 1 >= LIMITS.chainDepth) {
          throw new RunLimit(`Flows call each other at most ${LIMITS.chainDepth} deep.`);
        }
        return this.#runFlow(called, input, called.runAs ?? runAs, depth + 1);
      },
    };
  }

  async #onRecords(
    runAs: RunAs,
    ...[object, work, home]: Parameters<Frame['withRecords']>
  ): Promise<Json> {
    const { actor, transaction } = this.stage;
    const records =
      home === undefined ? actor.records(runAs) : await actor.recordsAt(runAs, object, home);
    return transaction.savepoint(async () => {
      const result = await work(records);
      this.allowance.read(result);
      return result;
    });
  }

  /** Whoever resumes the run has added the call's answer to the transcript. */
  async #call(
    { flow, values }: Activation,
    nodeId: string,
    request: Parameters<Frame['call']>[0],
  ): Promise<Json> {
    const { transcript, allowance, stage } = this;
    if (!(await transcript.hasMore(stage))) {
      allowance.demandCall(transcript.bytes);
      try {
        const place = { flow: flow.name, nodeId };
        const { secret, headers } = await callCredentials(
          this.vault,
          stage.transaction,
          place,
          values,
        );
        const key = `${stage.run.id}.${allowance.calls + 1}`;
        await this.#coroutine.halt({
          call: { ...request, headers: { ...request.headers, ...headers }, nodeId, secret, key },
        });
      } catch (error) {
        if (!isNodeFailure(error)) throw error;
        transcript.add({ nodeId, error: error.message });
      }
    }
    allowance.called();
    return transcript.take({ nodeId });
  }
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it ties the runner to its config
function runNode<Type extends NodeType>(
  type: Type,
  node: FlowNode,
  frame: Frame,
): Json | Promise<Json> {
  const config = configOf(node, type);
  // A flow may have been stored before its nodes were checked.
  if (!config) throw new NodeFailure('Its config is not valid. Save the flow again to see why.');
  return NODES[type].run(config, frame);
}
