import {
  LIMITS,
  type FlowNode,
  type FlowStep,
  type Json,
  type JsonObject,
  type NodeType,
  type Region,
} from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import type { AutomationOptions } from '../automation-options.js';
import type { ArmedFlow } from '../definition/armed-flow.js';
import { awaitsDecision } from '../definition/awaits-decision.js';
import { configOf } from '../definition/config-of.js';
import { callsOf } from '../definition/flow-graph.js';
import { followersAt } from '../definition/lookups-followed.js';
import { ask, NODES } from '../nodes/nodes.js';
import type { FlowVersion } from '../versions/flow-version.js';
import { Effects } from './effects.js';
import { fieldsKnownTo, flowRecords } from './flow-records.js';
import type { Frame, RunAs } from './frame.js';
import { HeldRecords } from './held-records.js';
import { Keys } from './keys.js';
import { findByIds } from './linked-records.js';
import type { NodeRunners } from './node-supplier.js';
import { Astray, isNodeFailure, NodeFailure, RunFailure, RunLimit } from './signals.js';
import { sceneOf, type Activation, type Stage } from './stage.js';
import { Values, type FlowInput } from './values.js';
import { Visit } from './visit.js';
import { edgesFrom, edgesToTake, entriesOf, labelOf, nextOf, type Exit } from './walk.js';

/** A node's turn in a run. */
interface Turn {
  activation: Activation;
  region: Region;
  node: FlowNode;
  visit: Visit;
  step: FlowStep;
  exit?: Exit;
  key?: string;
}

/** Walks a run's flow from its start. It outlives the transactions, so that it goes on after a call from where it was. */
export class Interpreter {
  readonly effects: Effects;
  readonly #changed: ReadonlySet<string>;
  readonly #held = new HeldRecords();
  readonly #keys: Keys;
  readonly #visits = new Map<string, number>();

  constructor(
    private readonly options: AutomationOptions,
    private readonly version: FlowVersion,
    stage: Stage,
    { input, runAs }: { input: FlowInput; runAs: RunAs },
  ) {
    const { flow, registry } = version;
    this.#changed = flowRecords(flow, registry).change;
    this.#keys = new Keys(`${stage.run.id}.0`);
    this.effects = new Effects(options, version, stage, () =>
      this.#runFlow(flow, input, { runAs, depth: 0, attempt: undefined, branches: {} }),
    );
  }

  async #runFlow(
    flow: ArmedFlow,
    input: FlowInput,
    within: Pick<Activation, 'runAs' | 'depth' | 'attempt' | 'branches'>,
  ): Promise<JsonObject> {
    const { stage, transcript } = this.effects;
    const values = new Values(flow, input, {
      user: stage.actor.user,
      get now(): Date {
        return transcript.now;
      },
      timeZone: stage.actor.timeZone,
      definitionOf: fieldsKnownTo(flow, this.version.registry),
    });
    await this.#runRegion({ ...within, flow, values, subject: input.subject }, flow);
    return values.output;
  }

  async #runRegion(activation: Activation, region: Region): Promise<void> {
    await this.effects.allowance.step();
    const due = new Set(entriesOf(region));
    for (let id = nextOf(region, due); id !== undefined; id = nextOf(region, due)) {
      due.delete(id);
      const node = region.nodes.find((each) => each.id === id);
      if (!node) throw new Astray();
      for (const target of await this.#step(activation, region, node)) due.add(target);
    }
  }

  /** Runs a node, and gives those that are due after it. */
  async #step(activation: Activation, region: Region, node: FlowNode): Promise<string[]> {
    const { effects } = this;
    const { id: nodeId, type: nodeType } = node;
    const step = effects.log.begin({ flow: activation.flow.name, nodeId, nodeType });
    const doer = { nodeId, visit: (this.#visits.get(nodeId) ?? 0) + 1 };
    this.#visits.set(nodeId, doer.visit);
    const visit = new Visit(effects.transcript, () => effects.stage, doer);
    try {
      await effects.allowance.step();
      const targets = await this.#take({ activation, region, node, visit, step });
      await visit.recallFailure();
      step.status = 'success';
      return targets;
    } catch (error) {
      step.status = 'failure';
      if (!isNodeFailure(error)) throw error;
      step.error = error.message;
      await visit.noteFailure(error);
      const catchers = edgesFrom(region, nodeId).filter(({ type }) => type === 'fault');
      if (catchers.length === 0) throw error;
      activation.values.set('error', { nodeId, message: error.message });
      return catchers.map(({ target }) => target);
    }
  }

  async #take(turn: Turn): Promise<string[]> {
    const { activation, region, node, visit } = turn;
    const { values } = activation;
    await this.#follow(turn, 'before');
    if (!(await this.#passes(turn))) return [];
    const frame = this.#frame(turn);
    const asks = awaitsDecision(activation.flow, this.version.registry, node);
    if (asks) await this.#catchUp(turn);
    const result = await visit.work(() =>
      runNode(node.type as NodeType, node, frame, this.options.runnersOf()),
    );
    if (asks) await this.#catchUp(turn);
    const variable = node.config?.outputVariable;
    if (typeof variable === 'string') {
      values.set(variable, result, values.originsOf(callsOf(node).map(({ input }) => input)));
    }
    await this.#follow(turn, 'after');
    const targets = (): string[] =>
      edgesToTake(region, node, values, turn.exit).map(({ target }) => target);
    const edges = edgesFrom(region, node.id);
    if (edges.every(({ condition }) => condition === undefined)) return targets();
    const chosen = await visit.choose(targets);
    if (chosen.some((id) => !edges.some(({ target }) => target === id))) throw new Astray();
    return chosen;
  }

  /** People decide on a record as it is then, so that is what the run has to go on with. */
  async #catchUp({ activation: { values, subject, runAs }, visit }: Turn): Promise<void> {
    if (!subject || values.given[0]?.id !== subject.id) return;
    const { object, id } = subject;
    const [stored] = (await visit.once({ role: 'choice', object }, () =>
      this.effects.onRecords(runAs, object, (records) => findByIds(records, object, [id])),
    )) as JsonObject[];
    if (stored) values.catchUp(stored);
  }

  async #follow({ activation, node, visit }: Turn, role: 'before' | 'after'): Promise<void> {
    const { flow, values, runAs } = activation;
    const spot = { nodeId: node.id, isAfterNode: role === 'after' };
    const { effects } = this;
    await values.follow(followersAt(flow, this.version.registry, spot), async (object, work) => {
      const found = await visit.link(role, object, () => effects.onRecords(runAs, object, work));
      return effects.stage.actor.visible(runAs, object, found);
    });
    await visit.endLinks(role);
  }

  /** Whether the start condition holds. Someone who asked for the run is told when it does not. */
  async #passes({ activation: { values, depth }, node, visit }: Turn): Promise<boolean> {
    const condition = configOf(node, 'start')?.condition;
    if (condition === undefined || (await visit.choose(() => values.holds(condition)))) return true;
    if (depth > 0 || this.effects.stage.run.trigger !== 'manual') return false;
    throw new RunFailure('Its start condition does not hold.');
  }

  #frame(turn: Turn): Frame {
    const { activation, region, node, visit, step } = turn;
    const { flow, values, runAs, depth, subject, attempt, branches } = activation;
    const { effects } = this;
    const { allowance, log } = effects;
    const { registry } = this.version;
    const wrote = (): void => log.wrote(step);
    return {
      values,
      registry,
      flowName: flow.name,
      nodeId: node.id,
      runAs,
      labels: edgesFrom(region, node.id).map(labelOf),
      subject,
      branches,
      now: () => effects.transcript.now,
      withRecords: async (object, work, home) => {
        const uses = ask(node, (kind, config) => kind.records(config));
        const given = await visit.once(
          { object },
          () => effects.onRecords(runAs, object, work, home),
          uses.some(({ action }) => action !== 'read') ? wrote : undefined,
        );
        const result = effects.stage.actor.visible(runAs, object, given);
        if (this.#changed.has(object)) this.#held.read(object, result, allowance.calls);
        return result;
      },
      once: (work) =>
        visit.once({}, () => effects.whole(() => work(sceneOf(effects.stage))), wrote),
      mayChange: (object) => this.#changed.has(object),
      readBeforeCall: (object, id) => {
        const held = this.#held.get(object, id);
        return held && held.calls < allowance.calls ? held : undefined;
      },
      wrote: (object, ids, fields) => this.#held.wrote(object, ids, fields, effects.keptCount),
      notify: (notice) => visit.once({}, () => effects.stage.actor.notify(notice), wrote),
      call: (request) => effects.call(activation, visit.doer, request),
      wait: (open) => effects.wait({ step, subject, open }),
      leaveBy: (exit) => void (turn.exit = exit),
      callFunction: (name, input) => {
        const key = this.#keyOf(turn);
        const [read, seen] = [[] as string[], new Set<string>()];
        const onRead = (id: string): void => {
          if (!seen.has(id)) read.push(id);
          seen.add(id);
        };
        return visit.once(
          { read },
          () => effects.callFunction(name, { runAs, key, input: input(), onRead }),
          wrote,
        );
      },
      attempt: (tried) => this.#attempt(turn, tried),
      followAnew: async () => {
        if (followersAt(flow, registry, { nodeId: node.id, isAfterNode: false }).length === 0) {
          return;
        }
        await this.#follow(turn, 'before');
        // It keeps the lookups of one round apart from the next one's in the transcript.
        await visit.once({ role: 'choice' }, () => null);
      },
      runRegion: (inner) => this.#runRegion(activation, inner),
      asRound: async (work) => {
        const { calls } = allowance;
        await work();
        if (allowance.calls > calls) await effects.keep();
      },
      runBranches: (regions) => this.#runBranches(turn, regions),
      runFlow: (name, input) => {
        const called = armedFlows(registry).get(name);
        if (!called) throw new NodeFailure(`The flow "${name}" does not run.`);
        if (depth + 1 >= LIMITS.chainDepth) {
          throw new RunLimit(`Flows call each other at most ${LIMITS.chainDepth} deep.`);
        }
        const given = { ...input, subject: input.subject ?? subject };
        return this.#runFlow(called, given, {
          runAs: called.runAs ?? runAs,
          depth: depth + 1,
          attempt,
          branches,
        });
      },
    };
  }

  async #attempt(turn: Turn, region: Region): ReturnType<Frame['attempt']> {
    const { effects } = this;
    const { log } = effects;
    const [{ count }, forgetWrites] = [log, this.#held.mark()];
    const activation = { ...turn.activation, attempt: new Keys(this.#keyOf(turn)) };
    const error = await effects.attempt(() => this.#runRegion(activation, region));
    if (!error) return undefined;
    forgetWrites(effects.keptCount);
    // This entry also keeps a retry of the run from going on inside what has been taken back.
    log.undoOnly(
      (await turn.visit.once({ role: 'choice' }, () => log.undoableAfter(count))) as number[],
    );
    const failed = log.steps.findLast(({ status }) => status === 'failure');
    return { error, nodeId: failed?.nodeId ?? turn.node.id };
  }

  #keyOf(turn: Turn): string {
    return (turn.key ??= (turn.activation.attempt ?? this.#keys).next());
  }

  /** Where two branches set one variable, the later in the list wins, whichever ended last. */
  async #runBranches(
    { activation, visit: { doer } }: Turn,
    regions: readonly Region[],
  ): Promise<void> {
    const branches = regions.map((region) => ({ region, values: activation.values.branch() }));
    try {
      await this.effects.strands.fork(
        branches.map(({ region, values }, at) => {
          const inside = { ...activation.branches, [`${doer.nodeId} ${String(doer.visit)}`]: at };
          return () => this.#runRegion({ ...activation, values, branches: inside }, region);
        }),
      );
    } finally {
      for (const { values } of branches) activation.values.join(values);
    }
  }
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it ties the runner to its config
function runNode<Type extends NodeType>(
  type: Type,
  node: FlowNode,
  frame: Frame,
  runners: NodeRunners,
): Json | Promise<Json> {
  const config = configOf(node, type);
  // A flow may have been stored before its nodes were checked.
  if (!config) throw new NodeFailure('Its config is not valid. Save the flow again to see why.');
  const runner = runners[type];
  return runner ? runner(config, frame) : NODES[type].run(config, frame);
}
