import type { JsonObject } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { addressOf } from '../../addresses.js';
import { defaultsOf } from '../../fields/fields-form.js';
import { USERS } from '../../fields/model.js';
import { useWorkspace } from '../../session/workspace.js';
import { inSentence } from '../../text/words.js';
import { Page } from '../../ui/page.js';
import { t } from '../../words/t.js';
import { useModel } from '../object-layout.js';
import { useListLink } from '../use-list-link.js';
import { sectionsOf } from '../views.js';
import { RecordForm } from './record-form.js';

/** The address may fill in lookups, as in `?ticket=<id>`. The form then leads back to that record. */
export function NewRecordScreen(): ReactNode {
  const [workspace, model, [search]] = [useWorkspace(), useModel(), useSearchParams()];
  const list = useListLink(model);
  const sections = sectionsOf(workspace, model).map(({ fields, ...section }) => ({
    ...section,
    fields: fields.filter(({ isEditable }) => isEditable),
  }));
  const initial: JsonObject = defaultsOf(sections);
  let parent: string | undefined;
  for (const { name, reference, isList } of model.fields) {
    const id = search.get(name);
    if (!reference || !id) continue;
    initial[name] = isList ? [id] : id;
    if (reference !== USERS.name) parent = addressOf.record(reference, id);
  }
  const home =
    model.byName.has('organization_id') &&
    (search.get('organization_id') ?? workspace.organization?.id);
  if (home) initial.organization_id = home;
  return (
    <Page
      narrow
      title={t('New {thing}', { thing: inSentence(model.label) })}
      parent={list}
      subtitle={
        home &&
        t('In {name}', { name: workspace.organizations.find(({ id }) => id === home)?.name ?? '' })
      }
    >
      <RecordForm
        sections={sections}
        opened={initial}
        cancelTo={parent ?? list.to}
        doneTo={parent}
      />
    </Page>
  );
}
