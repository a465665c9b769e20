import type {
  FlowDefinition,
  FlowNode,
  NodeType,
  ObjectDefinition,
  Region,
} from '@objectsmith/spec';
import { ArrowLeft, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { fieldWords, USER_WORDS, WordsContext, type Word } from '../expressions/completions.js';
import { modelOf, type Model } from '../fields/model.js';
import { useObjects } from '../packages/use-objects.js';
import { asText, isObject } from '../text/json.js';
import { Button } from '../ui/button.js';
import { Checkbox } from '../ui/checkbox.js';
import { Loaded } from '../ui/loaded.js';
import { Menu } from '../ui/menu.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { allNodes, newNode, regionAt, withNodeAfter, withRegion } from './edit-region.js';
import { FlowGraph } from './flow-graph.js';
import { NODE_VIEWS } from './node-types.js';
import { StepPanel } from './step-panel.js';

export function FlowDesigner(props: DesignerProps<FlowDefinition>): ReactNode {
  return (
    <Loaded query={useObjects()}>{(objects) => <Designer {...props} objects={objects} />}</Loaded>
  );
}

function Designer({
  body: flow,
  isReadOnly,
  onChange,
  objects,
}: DesignerProps<FlowDefinition> & { objects: ObjectDefinition[] }): ReactNode {
  /** The loops that the user has opened, each within the one before. */
  const [loops, setLoops] = useState<string[]>([]);
  const [selected, setSelected] = useState<string>();
  const models = objects.map((object) => modelOf(object));
  const path = regionAt(flow, loops) ? loops : [];
  const region = regionAt(flow, path) ?? flow;
  const node = region.nodes.find(({ id }) => id === selected);
  const setRegion = (next: Region): void => onChange(withRegion(flow, path, next));
  function add(type: NodeType): void {
    const added = newNode(flow, type, NODE_VIEWS[type].initial);
    const before =
      node ?? region.nodes.findLast(({ id }) => !region.edges?.some(({ source }) => source === id));
    setRegion(withNodeAfter(region, added, before));
    setSelected(added.id);
  }
  return (
    <>
      <div className="toolbar">
        {path.length > 0 && (
          <Button icon={ArrowLeft} onClick={() => setLoops(path.slice(0, -1))}>
            Leave the loop
          </Button>
        )}
        {!isReadOnly && (
          <>
            <Menu
              label="Add step"
              entries={(Object.keys(NODE_VIEWS) as NodeType[]).map(
                (type) =>
                  type !== 'start' && {
                    label: NODE_VIEWS[type].label,
                    icon: NODE_VIEWS[type].Icon,
                    onAction: () => add(type),
                  },
              )}
            >
              <Plus /> Add step
            </Menu>
            <span className="muted">
              It follows the selected step. Drag from a dot to join two steps.
            </span>
          </>
        )}
      </div>
      <div className="flow-designer">
        <FlowGraph
          key={path.join()}
          region={region}
          selected={selected}
          onSelect={setSelected}
          onChange={isReadOnly ? undefined : setRegion}
        />
        <WordsContext value={wordsOf(flow, models)}>
          {node ? (
            <StepPanel
              key={node.id}
              {...{ node, region, models, isReadOnly }}
              onChange={setRegion}
              onEnter={() => setLoops([...path, node.id])}
            />
          ) : (
            <fieldset className="card padded stack" aria-label="Flow" disabled={isReadOnly}>
              <FlowSettings flow={flow} set={(changes) => onChange({ ...flow, ...changes })} />
            </fieldset>
          )}
        </WordsContext>
      </div>
    </>
  );
}

function FlowSettings({
  flow,
  set,
}: {
  flow: FlowDefinition;
  set: (changes: Partial<FlowDefinition>) => void;
}): ReactNode {
  return (
    <>
      <TextField
        label="Label"
        value={flow.label ?? ''}
        onChange={(label) => set({ label: label || undefined })}
      />
      <SelectField<NonNullable<FlowDefinition['runAs']> | ''>
        label="It may do what"
        none="Its user may, if it has one"
        choices={[
          { value: 'user', label: 'Its user may, and needs one' },
          { value: 'system', label: 'The system may: anything' },
        ]}
        value={flow.runAs ?? ''}
        onChange={(runAs) => set({ runAs: runAs || undefined })}
      />
      <Checkbox
        checked={flow.status === 'obsolete' || flow.status === 'invalid'}
        onChange={(isOff) => set({ status: isOff ? 'obsolete' : undefined })}
      >
        Switched off
      </Checkbox>
      <p className="muted">Select a step to edit it. The first one says what starts the flow.</p>
    </>
  );
}

/** The record that starts a flow, its variables, and the fields of those that hold records. */
function wordsOf(flow: FlowDefinition, models: readonly Model[]): Word[] {
  const nodes = allNodes(flow);
  const modelIn = (node: FlowNode | undefined): Model | undefined =>
    models.find(({ name }) => name === node?.config?.objectName);
  const holding = (name: string, model: Model | undefined): Word[] =>
    name ? [{ name, label: model?.label ?? 'A variable' }, ...fieldWords(model, `${name}.`)] : [];
  const trigger = modelIn(nodes.find(({ type }) => type === 'start'));
  const variables = nodes.flatMap((node): Word[] => {
    const {
      outputVariable,
      multi,
      assignments,
      collection,
      iteratorVariable = 'item',
    } = node.config ?? {};
    if (node.type === 'loop') {
      const list = asText(collection).replace(/[{}]/g, '');
      return holding(
        asText(iteratorVariable),
        modelIn(nodes.find(({ config }) => config?.outputVariable === list)),
      );
    }
    if (isObject(assignments)) {
      return Object.keys(assignments).flatMap((name) => holding(name, undefined));
    }
    return holding(asText(outputVariable), multi ? undefined : modelIn(node));
  });
  const all = [
    ...fieldWords(trigger, 'record.'),
    ...variables,
    ...(flow.variables ?? []).flatMap(({ name }) => holding(name, undefined)),
    ...fieldWords(trigger, 'previous.', (label) => t('{label}, before the write', { label })),
    ...USER_WORDS,
  ];
  return [...new Map(all.map((word) => [word.name, word])).values()];
}
