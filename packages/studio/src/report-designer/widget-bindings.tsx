import { fieldTraits, type Widget } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import type { Field, Model } from '../fields/model.js';
import { choicesOf, fieldAt, offeredFields } from '../fields/paths.js';
import { boundField, DATE_RANGE, type Control } from '../reports/questions/controls.js';
import { withMember } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { SelectField } from '../ui/select-field.js';
import { t } from '../words/t.js';

interface Props {
  widget: Widget;
  model: Model;
  controls: readonly Control[];
  onChange: (bindings: Widget['filterBindings']) => void;
}

/** Which field each of the dashboard's filters tests in one widget. */
export function WidgetBindings({ widget, model, controls, onChange }: Props): ReactNode {
  return controls.map((control) => {
    const { name, key, filter, isRange } = control;
    const bound = boundField(control, widget);
    const fits = (field: Field): boolean =>
      fieldTraits(field).isComparable && isRange === (fieldTraits(field).calendar !== null);
    const filterName =
      key === DATE_RANGE ? t('Date range') : labelOf({ label: filter.label, name });
    // Where this object lacks the filter's own field, the widget ignores the filter.
    const value = bound === filter.field && !fieldAt(model, bound) ? '' : (bound ?? '');
    return (
      <SelectField
        key={key}
        label={t('“{filter}” applies to', { filter: filterName })}
        none={t('Nothing in this widget')}
        choices={choicesOf(offeredFields(model).filter(fits))}
        value={value}
        onChange={(field) => onChange(withMember(widget.filterBindings, name, field || false))}
      />
    );
  });
}
