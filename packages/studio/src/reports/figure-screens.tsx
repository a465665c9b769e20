import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButtons } from '../actions/action-buttons.js';
import { forNoRecord, useOffers } from '../actions/use-offers.js';
import { addressOf } from '../addresses.js';
import { useWorkspace } from '../session/workspace.js';
import { menusOf, startOf } from '../shell/menus.js';
import { NotFoundScreen } from '../shell/not-found-screen.js';
import { packageOf } from '../text/json.js';
import { LinkButton } from '../ui/link-button.js';
import { Page } from '../ui/page.js';
import { useParameter } from '../ui/use-parameter.js';
import { t } from '../words/t.js';
import { DashboardView } from './dashboard/dashboard-view.js';
import { pageOf, type FigurePage } from './figure-pages.js';
import { IfWellFormed } from './if-well-formed.js';
import { ReportView } from './report-view.js';

export function DashboardScreen(): ReactNode {
  const name = useParameter('name');
  const dashboard = useWorkspace().analytics.dashboards.find((each) => each.name === name);
  if (!dashboard) return <NotFoundScreen />;
  return (
    <Framed key={name} type="dashboard" item={dashboard}>
      <DashboardView dashboard={dashboard} />
    </Framed>
  );
}

export function ReportScreen(): ReactNode {
  const name = useParameter('name');
  const report = useWorkspace().analytics.reports.find((each) => each.name === name);
  if (!report) return <NotFoundScreen />;
  return (
    <Framed key={name} type="report" item={report}>
      <ReportView report={report} />
    </Framed>
  );
}

interface Props {
  type: FigurePage['type'];
  item: { name: string };
  children: ReactNode;
}

function Framed({ type, item, children }: Props): ReactNode {
  const { name, label, description, to } = pageOf(type, item);
  const [workspace, packageId] = [useWorkspace(), packageOf(item)];
  const edit = workspace.holds('manage_metadata') && packageId !== undefined && (
    <LinkButton variant="quiet" icon={Pencil} to={addressOf.item(packageId, { type, name })}>
      {t('Edit')}
    </LinkButton>
  );
  return (
    <Page
      title={label}
      subtitle={description}
      actions={
        <>
          {edit}
          {startOf(menusOf(workspace))?.to === to && <HomeActions />}
        </>
      }
    >
      <IfWellFormed>{children}</IfWellFormed>
    </Page>
  );
}

/** The actions that belong to no object stand on the home screen, and so on the dashboard that takes its place. */
function HomeActions(): ReactNode {
  return <ActionButtons offers={forNoRecord(useOffers(undefined))} />;
}
