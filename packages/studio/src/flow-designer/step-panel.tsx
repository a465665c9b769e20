import type { FlowEdge, FlowNode, JsonObject, Region } from '@objectsmith/spec';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ExpressionInput } from '../expressions/expression-input.js';
import type { Model } from '../fields/model.js';
import { asText, memberOf, withMember } from '../text/json.js';
import { AddSelect } from '../ui/add-select.js';
import { Button } from '../ui/button.js';
import { Notice } from '../ui/notice.js';
import { OrderedList } from '../ui/ordered-list.js';
import { Section } from '../ui/section.js';
import { Select } from '../ui/select.js';
import { TextField } from '../ui/text-field.js';
import { bodyOf, mayJoin, withoutNode } from './edit-region.js';
import { titleOfNode } from './flow-graph.js';
import { NODE_VIEWS } from './node-types.js';
import { SettingInput } from './setting-input.js';
import { TriggerSettings } from './trigger-settings.js';

interface Props {
  node: FlowNode;
  region: Region;
  models: readonly Model[];
  isReadOnly: boolean;
  onChange: (region: Region) => void;
  /** Opens the steps inside a loop. */
  onEnter: () => void;
}

/** The settings of one step, and where the flow goes from it. */
export function StepPanel({
  node,
  region,
  models,
  isReadOnly,
  onChange,
  onEnter,
}: Props): ReactNode {
  const { config = {} } = node;
  const view = memberOf(NODE_VIEWS, node.type);
  const set = (changes: Partial<FlowNode>): void =>
    onChange({
      ...region,
      nodes: region.nodes.map((each) => (each === node ? { ...node, ...changes } : each)),
    });
  const setConfig = (next: JsonObject): void => set({ config: next });
  return (
    <section className="card padded stack" aria-label="Step">
      <h2>{view?.label ?? node.type}</h2>
      {bodyOf(node) && <Button onClick={onEnter}>Open its steps</Button>}
      <fieldset className="stack" disabled={isReadOnly}>
        <TextField
          label="Step name"
          placeholder={view?.label}
          value={asText(node.label)}
          onChange={(label) => set({ label: label || undefined })}
        />
        {!view && (
          <Notice tone="warning">This runtime has no such step, so the flow does not run.</Notice>
        )}
        {node.type === 'start' && <TriggerSettings {...{ config, models }} onChange={setConfig} />}
        {view?.settings.map((setting) => (
          <SettingInput
            key={setting.key}
            {...{ setting, config, models }}
            onChange={(value) => setConfig(withMember(config, setting.key, value))}
          />
        ))}
        {node.type !== 'end' && <NextSteps {...{ node, region, onChange }} />}
        {node.type !== 'start' && (
          <div>
            <Button icon={Trash2} onClick={() => onChange(withoutNode(region, node.id))}>
              Remove this step
            </Button>
          </div>
        )}
      </fieldset>
    </section>
  );
}

const WAYS = {
  always: { label: 'Always', edge: {} },
  when: { label: 'Only if', edge: { condition: '' } },
  otherwise: { label: 'Otherwise', edge: { isDefault: true } },
  fault: { label: 'If this step fails', edge: { type: 'fault' } },
};

function wayOf({ type, condition, isDefault }: FlowEdge): keyof typeof WAYS {
  if (type === 'fault') return 'fault';
  if (condition !== undefined) return 'when';
  return isDefault ? 'otherwise' : 'always';
}

function NextSteps({
  node,
  region,
  onChange,
}: Pick<Props, 'node' | 'region' | 'onChange'>): ReactNode {
  const { nodes, edges = [] } = region;
  const [own, others] = [
    edges.filter(({ source }) => source === node.id),
    edges.filter(({ source }) => source !== node.id),
  ];
  const set = (next: FlowEdge[]): void => onChange({ ...region, edges: [...others, ...next] });
  const titleOf = ({ target }: FlowEdge): string =>
    titleOfNode(nodes.find(({ id }) => id === target) ?? { id: target, type: target });
  const isDecision = node.type === 'decision';
  return (
    <Section
      title="Then"
      description={
        own.length === 0
          ? 'Nothing follows it yet.'
          : isDecision && 'The first way that applies is taken.'
      }
    >
      <OrderedList
        label="Next steps"
        isUnordered={!isDecision}
        members={own}
        nameOf={(edge) => `the way to ${titleOf(edge)}`}
        onChange={set}
      >
        {(edge, change) => {
          const { condition, isDefault, type, ...bare } = edge;
          return (
            <div className="stack tight">
              <strong>{titleOf(edge)}</strong>
              <Select
                aria-label={`When to go to ${titleOf(edge)}`}
                choices={(Object.keys(WAYS) as (keyof typeof WAYS)[])
                  .filter((way) => way !== 'otherwise' || isDecision || isDefault)
                  .map((value) => ({ value, label: WAYS[value].label }))}
                value={wayOf({ ...bare, condition, isDefault, type })}
                onChange={(way) => change({ ...bare, ...WAYS[way].edge })}
              />
              {condition !== undefined && (
                <ExpressionInput
                  aria-label={`Condition for ${titleOf(edge)}`}
                  value={typeof condition === 'string' ? condition : condition.source}
                  onChange={(next) => change({ ...edge, condition: next })}
                />
              )}
            </div>
          );
        }}
      </OrderedList>
      <AddSelect
        label="Go on to"
        choices={nodes
          .filter(({ id }) => mayJoin(region, node.id, id))
          .map((each) => ({ value: each.id, label: titleOfNode(each) }))}
        onAdd={(target) => set([...own, { source: node.id, target }])}
      />
    </Section>
  );
}
