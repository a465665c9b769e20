import { groupBy, remember } from '@objectsmith/core';
import type { FlowDefinition } from '@objectsmith/spec';
import type { SetVariable } from '../nodes/node-kind.js';
import { ask } from '../nodes/nodes.js';
import { entriesOf } from '../run/walk.js';
import { nodesOf, regionsOf } from './flow-graph.js';

/** A node that sets a variable. */
export interface Setter extends SetVariable {
  nodeId: string;
}

/** A moment in a flow: before a node's work, or after it. */
export interface Spot {
  nodeId: string;
  isAfterNode: boolean;
}

/** Tells which nodes may have been the last to set a variable, by going back along the edges. */
export class ReachingSetters {
  readonly #byName: Map<string | undefined, Setter[]>;
  /** For each node, those that may run just before it, and whether their work may have failed. */
  readonly #before = new Map<string, { id: string; mayFail: boolean }[]>();
  /** For each node, those inside it. */
  readonly #inner = new Map<string, string[]>();

  constructor(flow: FlowDefinition) {
    const nodes = nodesOf(flow).map(({ node }) => node);
    const setters = nodes.flatMap((node) =>
      ask(node, (kind, config) => kind.sets(config, node.id)).map((set) => ({
        ...set,
        nodeId: node.id,
      })),
    );
    this.#byName = groupBy(setters, ({ name }) => name);
    const link = (from: string, to: string, mayFail = false): void =>
      void remember(this.#before, to, () => []).push({ id: from, mayFail });
    for (const { region } of regionsOf(flow)) {
      for (const { source, target, type } of region.edges ?? []) {
        link(source, target, type === 'fault');
      }
    }
    for (const node of nodes) {
      for (const { region } of ask(node, (kind, config) => kind.regions(config))) {
        for (const entry of entriesOf(region)) link(node.id, entry);
        remember(this.#inner, node.id, () => []).push(
          ...nodesOf(region).map((each) => each.node.id),
        );
      }
    }
  }

  /** Every node that sets a variable. */
  all(name: string): readonly Setter[] {
    return this.#byName.get(name) ?? [];
  }

  /** `isUnset`: there is a way to the spot on which no node sets it. */
  at(
    name: string,
    { nodeId, isAfterNode }: Spot,
  ): { setters: readonly Setter[]; isUnset: boolean } {
    const all = this.all(name);
    if (all.length === 0) return { setters: all, isUnset: true };
    const [setters, seen] = [new Set<Setter>(), new Set<string>()];
    const ways = isAfterNode
      ? [{ id: nodeId, mayFail: false }]
      : [...(this.#before.get(nodeId) ?? [])];
    let isUnset = ways.length === 0;
    for (const { id, mayFail } of ways) {
      const own = mayFail ? [] : all.filter((setter) => setter.nodeId === id);
      // What a loop's body sets is there in its next round and after the loop, unless the loop sets it anew.
      const inner = own.length > 0 ? [] : (this.#inner.get(id) ?? []);
      for (const setter of [...own, ...all.filter((each) => inner.includes(each.nodeId))]) {
        setters.add(setter);
      }
      if (own.length > 0 || seen.has(id)) continue;
      seen.add(id);
      const earlier = this.#before.get(id) ?? [];
      isUnset ||= earlier.length === 0;
      ways.push(...earlier);
    }
    // Branches run one after another and share their variables, so no edge need lead here.
    return { setters: setters.size > 0 ? [...setters] : all, isUnset };
  }
}
