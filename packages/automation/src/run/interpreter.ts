import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { present } from '@objectsmith/core';
import {
  credentialId,
  LIMITS,
  type FlowNode,
  type FlowStep,
  type Json,
  type JsonObject,
  type NodeType,
  type Region,
} from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import type { Vault } from '../credentials/vault.js';
import type { ArmedFlow } from '../definition/armed-flow.js';
import { configOf } from '../definition/config-of.js';
import { NODES } from '../nodes/nodes.js';
import type { Actor, RunAs, Setting } from './actor.js';
import type { Frame } from './frame.js';
import { isNodeFailure, NodeFailure, Pause, RunFailure } from './signals.js';
import type { Transcript } from './transcript.js';
import { Values, type FlowInput } from './values.js';
import { edgesFrom, edgesToTake, entriesOf, nextOf } from './walk.js';

/** One flow in a run: the run's own, or one that it called. */
interface Activation {
  flow: ArmedFlow;
  values: Values;
  runAs: RunAs;
  depth: number;
}

/** Walks a run's flow from its start, as far as it gets. */
export class Interpreter {
  /** Each with the transcript's position when it began. */
  readonly steps: (FlowStep & { position: number })[] = [];
  #calls = 0;
  #work = 0;

  constructor(
    private readonly setting: Setting,
    private readonly actor: Actor,
    private readonly transcript: Transcript,
    private readonly vault: Vault,
  ) {}

  async runFlow(flow: ArmedFlow, input: FlowInput, runAs: RunAs, depth = 0): Promise<JsonObject> {
    // The clock stands still, so that a replay takes the same way.
    const values = new Values(flow, input, {
      user: this.actor.user,
      now: new Date(this.setting.run.startedAt),
    });
    await this.#runRegion({ flow, values, runAs, depth }, flow);
    return values.output;
  }

  async #runRegion(activation: Activation, region: Region): Promise<void> {
    await this.#spend();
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
    const { position } = this.transcript;
    const step: FlowStep & { position: number } = {
      flow: flow.name,
      nodeId: node.id,
      nodeType: node.type,
      status: 'success',
      position,
    };
    this.steps.push(step);
    try {
      await this.#spend();
      if (!this.#passes(activation, node)) return [];
      const result = await runNode(node.type as NodeType, node, this.#frame(activation, node));
      const variable = node.config?.outputVariable;
      if (typeof variable === 'string') values.set(variable, result);
      return edgesToTake(region, node, values).map(({ target }) => target);
    } catch (error) {
      step.status = error instanceof Pause ? 'waiting' : 'failure';
      if (!isNodeFailure(error)) throw error;
      step.error = error.message;
      const catchers = edgesFrom(region, node.id).filter(({ type }) => type === 'fault');
      if (catchers.length === 0) throw error;
      values.set('error', { nodeId: node.id, message: error.message });
      return catchers.map(({ target }) => target);
    }
  }

  /** Whether the start condition holds. Someone who asked for the run is told when it does not. */
  #passes({ values, depth }: Activation, node: FlowNode): boolean {
    const condition = configOf(node, 'start')?.condition;
    if (condition === undefined || values.holds(condition)) return true;
    if (depth > 0 || this.setting.run.trigger !== 'manual') return false;
    throw new RunFailure('Its start condition does not hold.');
  }

  async #spend(): Promise<void> {
    if (++this.#work > LIMITS.flowSteps) {
      throw new RunFailure(`A run takes at most ${LIMITS.flowSteps} steps.`);
    }
    if (this.#work % 100 === 0) await yieldToOthers();
  }

  #frame(activation: Activation, { id: nodeId }: FlowNode): Frame {
    const { flow, values, runAs, depth } = activation;
    const { actor, transcript } = this;
    const { run, transaction, snapshot } = this.setting;
    return {
      values,
      registry: snapshot.registry,
      withRecords: (object, work, home) =>
        transcript.once({ nodeId, object }, async () => {
          const records =
            home === undefined ? actor.records(runAs) : await actor.recordsAt(runAs, object, home);
          return transaction.savepoint(() => work(records));
        }),
      call: (request) => {
        if (++this.#calls > LIMITS.flowCalls) {
          throw new RunFailure(`A run makes at most ${LIMITS.flowCalls} calls.`);
        }
        return transcript.once({ nodeId }, async () => {
          const secret = await this.vault.read(
            transaction,
            flow.name,
            credentialId(nodeId, 'signingSecret'),
          );
          if (secret instanceof Error) throw new NodeFailure(secret.message);
          throw new Pause({ ...request, nodeId, secret, key: `${run.id}.${this.#calls}` });
        });
      },
      runRegion: (region) => this.#runRegion(activation, region),
      runFlow: (name, record) => {
        const called = armedFlows(snapshot.registry).get(name);
        if (!called) throw new NodeFailure(`The flow "${name}" does not run.`);
        if (depth + 1 >= LIMITS.chainDepth) {
          throw new RunFailure(`Flows call each other at most ${LIMITS.chainDepth} deep.`);
        }
        return this.runFlow(called, { record }, called.runAs ?? runAs, depth + 1);
      },
    };
  }
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it ties the runner to its config
function runNode<Type extends NodeType>(
  type: Type,
  node: FlowNode,
  frame: Frame,
): Json | Promise<Json> {
  return NODES[type].run(present(configOf(node, type), `the config of "${node.id}"`), frame);
}
