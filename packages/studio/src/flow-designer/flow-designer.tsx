import type { FlowDefinition, NodeType, ObjectDefinition, Region } from '@objectsmith/spec';
import { ArrowLeft, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { WordsContext } from '../expressions/completions.js';
import { modelOf } from '../fields/model.js';
import { useObjects } from '../packages/use-objects.js';
import { Button } from '../ui/button.js';
import { Checkbox } from '../ui/checkbox.js';
import { Loaded } from '../ui/loaded.js';
import { Menu } from '../ui/menu.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { newNode, withNodeAfter } from './edit-region.js';
import { FlowGraph } from './flow-graph.js';
import { modelIn, wordsOf } from './flow-words.js';
import { regionAt, withRegion, type Door } from './inner-regions.js';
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
  /** The ways into steps that the user has taken, each within the one before. */
  const [doors, setDoors] = useState<Door[]>([]);
  const [selected, setSelected] = useState<string>();
  const all = objects.map((object) => modelOf(object));
  const models = {
    all,
    subject: modelIn(
      flow.nodes.find(({ type }) => type === 'start'),
      all,
    ),
  };
  const path = regionAt(flow, doors) ? doors : [];
  const region = regionAt(flow, path) ?? flow;
  const node = region.nodes.find(({ id }) => id === selected);
  const setRegion = (next: Region): void => onChange(withRegion(flow, path, next));
  function add(type: NodeType): void {
    const added = newNode(flow, type);
    const before =
      node ?? region.nodes.findLast(({ id }) => !region.edges?.some(({ source }) => source === id));
    setRegion(withNodeAfter(region, added, before));
    setSelected(added.id);
  }
  return (
    <>
      <div className="toolbar">
        {path.length > 0 && (
          <Button icon={ArrowLeft} onClick={() => setDoors(path.slice(0, -1))}>
            {t('Back to the outer steps')}
          </Button>
        )}
        {!isReadOnly && (
          <>
            <Menu
              label={t('Add step')}
              entries={(Object.keys(NODE_VIEWS) as NodeType[]).map(
                (type) =>
                  type !== 'start' && {
                    label: NODE_VIEWS[type].label,
                    icon: NODE_VIEWS[type].Icon,
                    onAction: () => add(type),
                  },
              )}
            >
              <Plus /> {t('Add step')}
            </Menu>
            <span className="muted">
              {t('It follows the selected step. Drag from a dot to join two steps.')}
            </span>
          </>
        )}
      </div>
      <div className="flow-designer">
        <FlowGraph
          key={JSON.stringify(path)}
          region={region}
          selected={selected}
          onSelect={setSelected}
          onChange={isReadOnly ? undefined : setRegion}
        />
        <WordsContext value={wordsOf(flow, all)}>
          {node ? (
            <StepPanel
              key={node.id}
              {...{ node, region, models, isReadOnly }}
              onChange={setRegion}
              onEnter={(door) => setDoors([...path, door])}
            />
          ) : (
            <fieldset className="card padded stack" aria-label={t('Flow')} disabled={isReadOnly}>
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
        label={t('Label')}
        value={flow.label ?? ''}
        onChange={(label) => set({ label: label || undefined })}
      />
      <SelectField<NonNullable<FlowDefinition['runAs']> | ''>
        label={t('It may do what')}
        none={t('Its user may, if it has one')}
        choices={[
          { value: 'user', label: t('Its user may, and needs one') },
          { value: 'system', label: t('The system may: anything') },
        ]}
        value={flow.runAs ?? ''}
        onChange={(runAs) => set({ runAs: runAs || undefined })}
      />
      <Checkbox
        checked={flow.status === 'obsolete' || flow.status === 'invalid'}
        onChange={(isOff) => set({ status: isOff ? 'obsolete' : undefined })}
      >
        {t('Switched off')}
      </Checkbox>
      <p className="muted">
        {t('Select a step to edit it. The first one says what starts the flow.')}
      </p>
    </>
  );
}
