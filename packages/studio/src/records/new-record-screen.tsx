import type { JsonObject } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { defaultsOf } from '../fields/fields-form.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { Page } from '../ui/page.js';
import { useModel } from './object-layout.js';
import { RecordForm } from './record-form.js';
import { useListLink } from './use-list-link.js';
import { sectionsOf } from './views.js';

/** The address may fill in lookups: `?ticket=<id>`. */
export function NewRecordScreen(): ReactNode {
  const [workspace, model, [search]] = [useWorkspace(), useModel(), useSearchParams()];
  const list = useListLink(model);
  const sections = sectionsOf(workspace, model).map(({ fields, ...section }) => ({
    ...section,
    fields: fields.filter(({ isEditable }) => isEditable),
  }));
  const initial: JsonObject = defaultsOf(sections);
  for (const { name, reference, isList } of model.fields) {
    const id = search.get(name);
    if (reference && id) initial[name] = isList ? [id] : id;
  }
  return (
    <Page narrow title={`New ${model.label.toLowerCase()}`} parent={list}>
      <RecordForm
        sections={sections}
        initial={initial}
        write={(edits) => api.createRecord({ object: model.name, body: { ...initial, ...edits } })}
        submitLabel="Create"
        cancelTo={list.to}
      />
    </Page>
  );
}
