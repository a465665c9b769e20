import type { FlowDefinition, FlowStep } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { allNodes, bodyOf } from '../flow-designer/edit-region.js';
import { FlowGraph, titleOfNode } from '../flow-designer/flow-graph.js';

/** A run's path on its flow as that is now, and on the body of each loop that it entered. */
export function RunGraph({
  flow,
  steps,
}: {
  flow: FlowDefinition;
  steps: readonly FlowStep[];
}): ReactNode {
  const statuses = new Map(
    steps.filter((step) => step.flow === flow.name).map(({ nodeId, status }) => [nodeId, status]),
  );
  return (
    <>
      <FlowGraph region={flow} statuses={statuses} />
      <small>Drawn on the flow as it is now. The table has the steps as they ran.</small>
      {allNodes(flow).map((node) => {
        const body = statuses.has(node.id) && bodyOf(node);
        return (
          body && (
            <div key={node.id} className="stack tight">
              <strong>Inside “{titleOfNode(node)}”</strong>
              <FlowGraph region={body} statuses={statuses} />
            </div>
          )
        );
      })}
    </>
  );
}
