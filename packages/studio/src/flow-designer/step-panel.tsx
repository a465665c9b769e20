import type { FlowNode, JsonObject, Region } from '@objectsmith/spec';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { asText, isObject, memberOf } from '../text/json.js';
import { Button } from '../ui/button.js';
import { Notice } from '../ui/notice.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { withoutNode } from './edit-region.js';
import { innerRegions, type Door } from './inner-regions.js';
import { NextSteps } from './next-steps.js';
import { NODE_VIEWS } from './node-types.js';
import type { Models } from './setting-input.js';
import { SettingsForm } from './settings-form.js';
import { TriggerSettings } from './trigger-settings.js';

interface Props {
  node: FlowNode;
  region: Region;
  models: Models;
  isReadOnly: boolean;
  onChange: (region: Region) => void;
  /** Opens some of the steps inside it. */
  onEnter: (door: Door) => void;
}

/** The settings of one step, and where the flow goes from it. */
export function StepPanel(props: Props): ReactNode {
  const { node, region, models, isReadOnly, onChange, onEnter } = props;
  const view = memberOf(NODE_VIEWS, node.type);
  const { keptIn = 'config' } = view ?? {};
  // A package may have its settings in `config` all the same.
  const isInConfig = !(keptIn in node) && Object.keys(node.config ?? {}).length > 0;
  const home = isInConfig ? 'config' : keptIn;
  const stored = memberOf<unknown>(node, home);
  const set = (changes: Partial<FlowNode>): void =>
    onChange({
      ...region,
      nodes: region.nodes.map((each) => (each === node ? { ...node, ...changes } : each)),
    });
  const form = {
    models,
    config: isObject(stored) ? stored : {},
    onChange: (next: JsonObject) => set({ [home]: next }),
  };
  return (
    <section className="card padded stack" aria-label={t('Step')}>
      <h2>{view?.label ?? node.type}</h2>
      {innerRegions(node).map(({ door, opening }) => (
        <Button key={door.path.join()} onClick={() => onEnter(door)}>
          {opening}
        </Button>
      ))}
      <fieldset className="stack" disabled={isReadOnly}>
        <TextField
          label={t('Step name')}
          placeholder={view?.label}
          value={asText(node.label)}
          onChange={(label) => set({ label: label || undefined })}
        />
        {view ? (
          <SettingsForm {...form} settings={view.settings} />
        ) : (
          <Notice tone="warning">
            {t('This runtime has no such step, so the flow does not run.')}
          </Notice>
        )}
        {node.type === 'start' && <TriggerSettings {...form} />}
        {node.type !== 'end' && <NextSteps {...{ node, region, onChange }} />}
        {node.type !== 'start' && (
          <div>
            <Button icon={Trash2} onClick={() => onChange(withoutNode(region, node.id))}>
              {t('Remove this step')}
            </Button>
          </div>
        )}
      </fieldset>
    </section>
  );
}
