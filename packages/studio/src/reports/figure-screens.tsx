import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf } from '../addresses.js';
import { useWorkspace } from '../session/workspace.js';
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
  const { name, label, description } = pageOf(type, item);
  const [isAuthor, packageId] = [useWorkspace().holds('manage_metadata'), packageOf(item)];
  const edit = isAuthor && packageId !== undefined && (
    <LinkButton variant="quiet" icon={Pencil} to={addressOf.item(packageId, { type, name })}>
      {t('Edit')}
    </LinkButton>
  );
  return (
    <Page title={label} subtitle={description} actions={edit}>
      <IfWellFormed>{children}</IfWellFormed>
    </Page>
  );
}
