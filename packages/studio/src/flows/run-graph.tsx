import type { FlowDefinition, FlowStep } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { FlowGraph, titleOfNode } from '../flow-designer/flow-graph.js';
import { allNodes, innerRegions } from '../flow-designer/inner-regions.js';
import { t } from '../words/t.js';

/** A run's path on its flow as that is now, and inside each step that it entered. */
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
      <small>{t('Drawn on the flow as it is now. The table has the steps as they ran.')}</small>
      {allNodes(flow)
        .filter(({ id }) => statuses.has(id))
        .flatMap((node) =>
          innerRegions(node).map(({ door, region, name }) => (
            <div key={JSON.stringify(door)} className="stack tight">
              <strong>
                {t('Inside “{step}”', { step: [titleOfNode(node), name ?? []].flat().join(': ') })}
              </strong>
              <FlowGraph region={region} statuses={statuses} />
            </div>
          )),
        )}
    </>
  );
}
