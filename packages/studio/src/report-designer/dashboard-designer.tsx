import type { DashboardDefinition, DatasetDefinition, Widget } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { useObjects } from '../packages/use-objects.js';
import { DashboardView, titleOfWidget } from '../reports/dashboard/dashboard-view.js';
import { columnsOf, inReadingOrder } from '../reports/dashboard/place-widgets.js';
import { controlsOf } from '../reports/questions/controls.js';
import { useWorkspace } from '../session/workspace.js';
import { labelOf, nameFor } from '../text/words.js';
import { t } from '../words/t.js';
import { ControlSettings } from './control-settings.js';
import { withWidgets } from './edit-dashboard.js';
import { FiguresDesigner } from './figures-designer.js';
import { FoldingList } from './folding-list.js';
import { useSettled } from './use-settled.js';
import { WIDGET_TYPES, widgetOn, WidgetSettings } from './widget-settings.js';

type Props = DesignerProps<DashboardDefinition>;

export function DashboardDesigner(props: Props): ReactNode {
  const dashboard = useSettled(props.body);
  return (
    <FiguresDesigner {...props} preview={<DashboardView dashboard={dashboard} />}>
      {(datasets) => <Settings {...props} datasets={datasets} />}
    </FiguresDesigner>
  );
}

function Settings({
  body,
  datasets,
  onChange,
}: Props & { datasets: DatasetDefinition[] }): ReactNode {
  const workspace = useWorkspace();
  // A new filter takes its field's label, which has to be the one that the author wrote.
  const { data: objects = [] } = useObjects();
  const widgets = inReadingOrder(body.widgets ?? []);
  const used = datasets.filter(({ name }) => widgets.some(({ dataset }) => dataset === name));
  function widgetOf(type: string): Widget {
    const dataset = used.at(-1) ?? datasets[0];
    const id = nameFor(
      type,
      'widget',
      widgets.map((widget) => widget.id),
    );
    return widgetOn({ id, type, title: dataset && labelOf(dataset) }, dataset);
  }
  return (
    <>
      <FoldingList
        title={t('Widgets')}
        description={datasets.length === 0 ? t('Add a dataset to this package first.') : undefined}
        members={widgets}
        keyOf={({ id }) => id}
        nameOf={titleOfWidget}
        adding={{
          label: t('Add a widget'),
          choices: datasets.length > 0 ? WIDGET_TYPES : [],
          make: widgetOf,
        }}
        onChange={(next) => onChange(withWidgets(body, next))}
      >
        {(widget, change) => (
          <WidgetSettings
            {...{ widget, datasets }}
            controls={controlsOf(body, new URLSearchParams())}
            columns={columnsOf(body.columns)}
            onChange={change}
          />
        )}
      </FoldingList>
      <ControlSettings
        dashboard={body}
        models={used.flatMap(({ object }) => workspace.designed(objects, object) ?? [])}
        onChange={onChange}
      />
    </>
  );
}
