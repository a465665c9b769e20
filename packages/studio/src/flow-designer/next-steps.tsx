import type { FlowEdge, FlowNode, Region } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { ExpressionInput } from '../expressions/expression-input.js';
import { asText } from '../text/json.js';
import { AddSelect } from '../ui/add-select.js';
import { OrderedList } from '../ui/ordered-list.js';
import { Section } from '../ui/section.js';
import { Select } from '../ui/select.js';
import { t } from '../words/t.js';
import { mayJoin, newEdge, outcomesOf } from './edit-region.js';
import { titleOfNode } from './flow-graph.js';

interface Way {
  value: string;
  label: string;
  edge: Partial<FlowEdge>;
}

const FAULT: Way = { value: 'fault', label: t('If this step fails'), edge: { type: 'fault' } };
const ALWAYS: Way = { value: 'always', label: t('Always'), edge: {} };
const WAYS: Way[] = [
  ALWAYS,
  { value: 'when', label: t('Only if'), edge: { condition: '' } },
  { value: 'otherwise', label: t('Otherwise'), edge: { isDefault: true } },
  FAULT,
];

function wayOf(node: FlowNode, { type, condition, isDefault, label }: FlowEdge): string {
  if (type === 'fault') return 'fault';
  if (outcomesOf(node).has(asText(label))) return asText(label);
  if (condition !== undefined) return 'when';
  return isDefault ? 'otherwise' : 'always';
}

/** The ways on offer for an edge, and the one that it has. */
function waysFor(node: FlowNode, edge: FlowEdge): Way[] {
  const outcomes = [...outcomesOf(node)].map(([value, label]) => ({
    value,
    label,
    edge: { label: value },
  }));
  const isOffered = (way: Way): boolean =>
    outcomes.length > 0 ? way === FAULT : way.value !== 'otherwise' || node.type === 'decision';
  return [...outcomes, ...WAYS.filter((way) => isOffered(way) || way.value === wayOf(node, edge))];
}

interface Props {
  node: FlowNode;
  region: Region;
  onChange: (region: Region) => void;
}

/** Where a flow goes from one step. */
export function NextSteps({ node, region, onChange }: Props): ReactNode {
  const { nodes, edges = [] } = region;
  const own = edges.filter(({ source }) => source === node.id);
  const others = edges.filter(({ source }) => source !== node.id);
  const set = (next: FlowEdge[]): void => onChange({ ...region, edges: [...others, ...next] });
  const titleOf = ({ target }: FlowEdge): string =>
    titleOfNode(nodes.find(({ id }) => id === target) ?? { id: target, type: target });
  const isDecision = node.type === 'decision';
  function turned(edge: FlowEdge, way: Way | undefined): FlowEdge {
    const { condition, isDefault, type, label, ...bare } = edge;
    const keepsLabel = label !== undefined && outcomesOf(node).size === 0;
    return {
      ...bare,
      ...(keepsLabel && { label }),
      ...(type === 'back' && { type }),
      ...way?.edge,
    };
  }
  return (
    <Section
      title={t('Then')}
      description={
        own.length === 0
          ? t('Nothing follows it yet.')
          : isDecision && t('The first way that applies is taken.')
      }
    >
      <OrderedList
        label={t('Next steps')}
        isUnordered={!isDecision}
        members={own}
        nameOf={(edge) => t('the way to {step}', { step: titleOf(edge) })}
        onChange={set}
      >
        {(edge, change) => {
          const [{ condition }, step, ways] = [edge, titleOf(edge), waysFor(node, edge)];
          return (
            <div className="stack tight">
              <strong>{step}</strong>
              <Select
                aria-label={t('When to go to {step}', { step })}
                choices={ways}
                value={wayOf(node, edge)}
                onChange={(way) =>
                  change(
                    turned(
                      edge,
                      ways.find(({ value }) => value === way),
                    ),
                  )
                }
              />
              {condition !== undefined && (
                <ExpressionInput
                  aria-label={t('Condition for {step}', { step })}
                  value={typeof condition === 'string' ? condition : condition.source}
                  onChange={(next) => change({ ...edge, condition: next })}
                />
              )}
            </div>
          );
        }}
      </OrderedList>
      <AddSelect
        label={t('Go on to')}
        choices={nodes
          .filter(({ id }) => mayJoin(region, node.id, id))
          .map((each) => ({ value: each.id, label: titleOfNode(each) }))}
        onAdd={(target) => set([...own, newEdge(region, node.id, target)])}
      />
    </Section>
  );
}
