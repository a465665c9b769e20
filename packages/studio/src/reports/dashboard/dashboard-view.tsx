import type { DashboardDefinition, Widget } from '@objectsmith/spec';
import { LayoutDashboard } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Field } from '../../fields/model.js';
import { allOf } from '../../text/lists.js';
import { humanize, labelOf } from '../../text/words.js';
import { Button } from '../../ui/button.js';
import { Empty } from '../../ui/empty.js';
import { t } from '../../words/t.js';
import { FigureCard } from '../figure-card.js';
import { boundField, controlsOf, DATE_RANGE, type Control } from '../questions/controls.js';
import { questionOf } from '../questions/widget-question.js';
import { fieldIn, useSources } from '../sources.js';
import { useLiveFigures } from '../use-live-figures.js';
import { FilterControl } from './filter-control.js';
import { columnsOf, placeWidgets } from './place-widgets.js';
import { RangeControl } from './range-control.js';

export function titleOfWidget({ title, id }: Widget): string {
  return labelOf({ label: title, name: id });
}

/** A dashboard's filters, whose values are in the address, above its widgets. */
export function DashboardView({ dashboard }: { dashboard: DashboardDefinition }): ReactNode {
  const [[search, setSearch], sourceOf] = [useSearchParams(), useSources()];
  const columns = columnsOf(dashboard.columns);
  const controls = controlsOf(dashboard, search);
  const widgets = placeWidgets(dashboard.widgets ?? [], columns).map((widget) => ({
    widget,
    question: questionOf(widget, controls, (name) => fieldIn(sourceOf(widget.dataset), name)),
  }));
  const isReady = useLiveFigures(widgets.map(({ question }) => question));

  const fieldOf = (control: Control): Field | undefined =>
    widgets
      .map(({ widget }) => fieldIn(sourceOf(widget.dataset), boundField(control, widget) ?? ''))
      .find((field) => field !== undefined);
  const nameOf = (control: Control): string =>
    control.key === DATE_RANGE
      ? t('Date range')
      : (control.filter.label ?? fieldOf(control)?.label ?? humanize(control.name));
  function choose(values: [Control, string][]): void {
    const next = new URLSearchParams(location.search);
    for (const [{ key, initial }, value] of values) {
      if (value === initial) next.delete(key);
      else next.set(key, value);
    }
    setSearch(next, { preventScrollReset: true });
  }

  if (widgets.length === 0) return <Empty icon={LayoutDashboard} title={t('No widgets yet')} />;
  return (
    <div className="stack">
      {controls.length > 0 && (
        <div className="dashboard-controls" role="group" aria-label={t('Filters')}>
          {controls.map((control) => {
            const { key, filter, value, isRange } = control;
            const field = fieldOf(control);
            const onChange = (next: string): void => choose([[control, next]]);
            const common = { label: nameOf(control), value, onChange };
            if (!field) return null;
            return isRange ? (
              <RangeControl
                key={key}
                allowsCustom={key !== DATE_RANGE || dashboard.dateRange?.allowCustomRange !== false}
                {...common}
              />
            ) : (
              <FilterControl key={key} filter={filter} field={field} {...common} />
            );
          })}
          {controls.some(({ value, initial }) => value !== initial) && (
            <Button
              variant="quiet"
              onClick={() => choose(controls.map((control) => [control, control.initial]))}
            >
              {t('Reset')}
            </Button>
          )}
        </div>
      )}
      <div className="widgets" style={{ '--columns': columns } as CSSProperties}>
        {widgets.map(({ widget, question }, at) => {
          const { x, y, w, h } = widget.layout;
          const unheeded = allOf(
            question.unheeded.map((control) =>
              control.key === DATE_RANGE ? t('the date range') : nameOf(control),
            ),
          );
          const remarks = [
            widget.description,
            unheeded && t('Ignores {filters}', { filters: unheeded }),
          ];
          return (
            <FigureCard
              key={`${at} ${widget.id}`}
              title={titleOfWidget(widget)}
              remark={remarks.filter(Boolean).join(' · ')}
              question={question}
              isReady={isReady}
              style={{ '--area': `${y + 1} / ${x + 1} / span ${h} / span ${w}` } as CSSProperties}
            />
          );
        })}
      </div>
    </div>
  );
}
