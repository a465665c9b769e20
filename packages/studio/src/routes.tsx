import { Navigate, type RouteObject } from 'react-router';
import { AccessIndex, AccessLayout } from './access/access-layout.js';
import { ExplainScreen } from './access/explain-screen.js';
import { GrantsScreen } from './access/grants-screen.js';
import { InvitationsScreen } from './access/invitations-screen.js';
import { KeysScreen } from './access/keys-screen.js';
import { MembersScreen } from './access/members-screen.js';
import { TimeZoneScreen } from './access/time-zone-screen.js';
import { ActivityScreen } from './activity/activity-screen.js';
import { ApprovalsScreen } from './approvals/approvals-screen.js';
import { RequestScreen } from './approvals/request-screen.js';
import { ChartLayout } from './chart/chart-layout.js';
import { TeamsScreen, UnitsScreen } from './chart/groups-screen.js';
import { PeopleScreen } from './chart/people-screen.js';
import { FlowsScreen } from './flows/flows-screen.js';
import { RunsScreen } from './flows/runs-screen.js';
import { TasksScreen } from './flows/tasks-screen.js';
import { HelpScreen } from './help/help-screen.js';
import { HistoryScreen } from './history/history-screen.js';
import { RetiredScreen } from './history/retired-screen.js';
import { JobRunsScreen } from './jobs/job-runs-screen.js';
import { JobsScreen } from './jobs/jobs-screen.js';
import { LiveLayout } from './live/live-layout.js';
import { OutboxScreen } from './mail/outbox-screen.js';
import { InboxScreen } from './notifications/inbox-screen.js';
import { ItemsScreen } from './packages/items-screen.js';
import { PackageLayout } from './packages/package-layout.js';
import { PackagesScreen } from './packages/packages-screen.js';
import { ReviewLayout, ReviewScreen } from './packages/review-screen.js';
import { EditRecordScreen } from './records/edit/edit-record-screen.js';
import { ListScreen } from './records/list/list-screen.js';
import { NewRecordScreen } from './records/edit/new-record-screen.js';
import { ObjectLayout } from './records/object-layout.js';
import { RecordScreen } from './records/record-screen.js';
import { DashboardScreen, ReportScreen } from './reports/figure-screens.js';
import { ReportsScreen } from './reports/reports-screen.js';
import { AccountScreen } from './second-factor/account-screen.js';
import { RuleScreen } from './second-factor/rule-screen.js';
import { ForgotPasswordScreen } from './session/forgot-password-screen.js';
import { OrganizationScreen } from './removal/organization-screen.js';
import { JoinScreen } from './session/join-screen.js';
import { ResetPasswordScreen } from './session/reset-password-screen.js';
import { SignInScreen } from './session/sign-in-screen.js';
import { VerifyEmailScreen } from './session/verify-email-screen.js';
import { CrashScreen } from './shell/crash-screen.js';
import { HomeScreen } from './shell/home-screen.js';
import { NotFoundScreen } from './shell/not-found-screen.js';
import { FOR_VIEWERS } from './shell/screen-outlet.js';
import { Shell } from './shell/shell.js';
import { ProvidersScreen } from './sso/providers-screen.js';
import { ImportScreen } from './transfer/import-screen.js';
import { TrashScreen } from './trash/trash-screen.js';
import { Loading } from './ui/loading.js';
import { DeliveriesScreen } from './webhooks/deliveries-screen.js';
import { WebhooksScreen } from './webhooks/webhooks-screen.js';

const RECORDS: RouteObject = {
  path: 'data/:object',
  Component: ObjectLayout,
  children: [
    {
      Component: LiveLayout,
      children: [
        { index: true, Component: ListScreen, handle: FOR_VIEWERS },
        { path: 'record/:id', Component: RecordScreen, handle: FOR_VIEWERS },
        { path: 'trash', Component: TrashScreen, handle: FOR_VIEWERS },
      ],
    },
    { path: 'new', Component: NewRecordScreen },
    { path: 'import', Component: ImportScreen },
    { path: 'record/:id/edit', Component: EditRecordScreen },
  ],
};

// The editors and the diagram bring large libraries, so they load when they are opened.
const PACKAGE: RouteObject = {
  path: 'packages/:id',
  Component: PackageLayout,
  children: [
    { index: true, Component: ItemsScreen },
    { path: 'history', Component: HistoryScreen },
    {
      path: 'diagram',
      lazy: { Component: async () => (await import('./diagram/diagram-screen.js')).DiagramScreen },
    },
    {
      path: 'items/:type/:name',
      lazy: { Component: async () => (await import('./editors/item-screen.js')).ItemScreen },
    },
  ],
};

const REVIEW: RouteObject = {
  path: 'packages/:id/review',
  Component: ReviewLayout,
  children: [{ index: true, Component: ReviewScreen }],
};

const HELP: RouteObject = {
  path: 'help',
  children: [
    { index: true, Component: HelpScreen, handle: FOR_VIEWERS },
    {
      path: ':name',
      handle: FOR_VIEWERS,
      lazy: { Component: async () => (await import('./help/doc-screen.js')).DocScreen },
    },
  ],
};

const ACCESS: RouteObject = {
  path: 'access',
  Component: AccessLayout,
  children: [
    { index: true, Component: AccessIndex },
    { path: 'members', Component: MembersScreen },
    { path: 'invitations', Component: InvitationsScreen },
    { path: 'grants', Component: GrantsScreen },
    { path: 'keys', Component: KeysScreen },
    { path: 'second-factor', Component: RuleScreen },
    { path: 'single-sign-on', Component: ProvidersScreen },
    { path: 'time-zone', Component: TimeZoneScreen },
    { path: 'removal', Component: OrganizationScreen },
    { path: 'explain', Component: ExplainScreen },
  ],
};

const CHART: RouteObject = {
  path: 'chart',
  Component: ChartLayout,
  children: [
    { index: true, element: <Navigate to="people" replace /> },
    { path: 'people', Component: PeopleScreen },
    { path: 'units', Component: UnitsScreen },
    { path: 'teams', Component: TeamsScreen },
  ],
};

/** Every screen, by its address. */
export const ROUTES: RouteObject[] = [
  {
    ErrorBoundary: CrashScreen,
    HydrateFallback: Loading,
    children: [
      { path: 'sign-in', Component: SignInScreen },
      { path: 'forgot-password', Component: ForgotPasswordScreen },
      { path: 'reset-password', Component: ResetPasswordScreen },
      { path: 'verify-email', Component: VerifyEmailScreen },
      { path: 'join', Component: JoinScreen },
      {
        Component: Shell,
        children: [
          {
            ErrorBoundary: CrashScreen,
            children: [
              { index: true, Component: HomeScreen, handle: FOR_VIEWERS },
              RECORDS,
              { path: 'dashboards/:name', Component: DashboardScreen, handle: FOR_VIEWERS },
              { path: 'reports', Component: ReportsScreen, handle: FOR_VIEWERS },
              { path: 'reports/:name', Component: ReportScreen, handle: FOR_VIEWERS },
              { path: 'activity', Component: ActivityScreen, handle: FOR_VIEWERS },
              { path: 'notifications', Component: InboxScreen },
              { path: 'approvals', Component: ApprovalsScreen, handle: FOR_VIEWERS },
              { path: 'approvals/:id', Component: RequestScreen, handle: FOR_VIEWERS },
              { path: 'account', Component: AccountScreen },
              { path: 'outbox', Component: OutboxScreen },
              { path: 'packages', Component: PackagesScreen },
              PACKAGE,
              REVIEW,
              { path: 'packages/_retired', Component: RetiredScreen },
              { path: 'tasks', Component: TasksScreen },
              { path: 'flows', Component: FlowsScreen },
              { path: 'flows/:name', Component: RunsScreen },
              { path: 'webhooks', Component: WebhooksScreen },
              { path: 'webhooks/:name', Component: DeliveriesScreen },
              { path: 'jobs', Component: JobsScreen },
              { path: 'jobs/:name', Component: JobRunsScreen },
              HELP,
              ACCESS,
              CHART,
              { path: '*', Component: NotFoundScreen, handle: FOR_VIEWERS },
            ],
          },
        ],
      },
    ],
  },
];
