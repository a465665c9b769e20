import type { FunctionMention } from '@objectsmith/feature';
import { definitionOf, type ItemRow } from '@objectsmith/registry';
import { configOf } from './config-of.js';
import { nodesOf } from './flow-graph.js';

/** The functions that a flow's `script` nodes call. */
export function functionsInFlow(row: ItemRow): FunctionMention[] {
  return nodesOf(definitionOf(row, 'flow') ?? { nodes: [] }).flatMap(({ node, path }) => {
    const name = configOf(node, 'script')?.function;
    return name === undefined ? [] : [{ name, path: [...path, 'config', 'function'] }];
  });
}
