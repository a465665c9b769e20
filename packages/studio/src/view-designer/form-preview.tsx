import type { JsonObject } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { FieldControl } from '../fields/field-control.js';
import { defaultsOf, FieldsForm } from '../fields/fields-form.js';
import { resolveSections } from '../records/views.js';
import { t } from '../words/t.js';
import type { PreviewProps } from './settings-props.js';

/** A form to try out. It stores nothing. */
export function FormPreview({ model, view }: PreviewProps): ReactNode {
  const [typed, setTyped] = useState<JsonObject>({});
  const isPublic = view.config?.sharing?.allowAnonymous === true;
  const sections = resolveSections(model, view)
    .map(({ fields, ...section }) => ({
      ...section,
      fields: fields.filter(({ isEditable, reference }) => !isPublic || (isEditable && !reference)),
    }))
    .filter(({ fields }) => fields.length > 0);
  return (
    <FieldsForm
      sections={sections}
      values={{ ...defaultsOf(sections), ...typed }}
      onChange={(name, value) => setTyped({ ...typed, [name]: value })}
      Control={FieldControl}
      error={null}
      onSubmit={() => undefined}
    >
      <p className="muted">
        {isPublic
          ? t('The public is not asked for lookups or computed fields.')
          : t('The other fields follow, folded under “More”.')}
      </p>
    </FieldsForm>
  );
}
