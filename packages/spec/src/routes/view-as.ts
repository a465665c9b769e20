import type { Ledger, RouteId } from './route-ledger.js';

/** With a member's id in this header, an admin reads as that member. */
export const VIEW_AS_HEADER = 'x-view-as';

type GetRouteId = { [Id in RouteId]: Ledger[Id]['method'] extends 'GET' ? Id : never }[RouteId];

/**
 * Which routes answer an admin who views as a member. Every GET has to say, or this does not compile:
 * `true` if it writes nothing, and `false` if it shows what is the member's own (keys, sessions,
 * notifications) or takes the operator. Any other route is refused, unless it only reads and is listed.
 */
export const ANSWERS_VIEWERS: Record<GetRouteId, boolean> & Partial<Record<RouteId, boolean>> = {
  health: true,
  ready: true,
  discovery: true,
  openApi: true,
  metrics: false,

  getSession: false,
  getTwoFactor: false,
  getTwoFactorRule: false,
  listSessions: false,
  listKeys: false,
  listRemovedOrganizations: false,
  listOrganizations: true,
  listMembers: true,
  listInvitations: true,
  getMyPermissions: true,
  explainAccess: true,

  listSsoProviders: false,
  getSsoChoices: true,
  ssoCallback: false,
  listSsoConnections: false,

  verifyEmail: false,
  listMail: false,
  listNotifications: false,
  watchNotifications: false,

  listMetaTypes: true,
  listMetaItems: true,
  getMetaItem: true,
  getPublishedItem: true,
  listDrafts: true,
  getRunningChange: true,
  getMetaHistory: true,
  auditMetaItem: true,
  diffMetaItem: true,
  getMetaReferences: true,
  listRetired: false,
  listLegacy: false,

  getLocales: true,
  getTranslations: true,
  getFieldLabels: true,
  listTexts: true,

  listPackages: true,
  listUninstalled: true,
  getPackage: true,
  listPackageItems: true,
  listCommits: true,
  exportPackage: true,
  listInstalled: true,

  listRecords: true,
  queryRecords: true,
  getRecord: true,
  exportRecords: true,
  listMappings: true,
  queryDataset: true,
  queryCube: true,
  listCubes: true,
  listShares: true,
  listSharingRules: true,
  getSharingRule: true,

  recordHistory: true,
  listChanges: true,
  getChange: true,
  listTrash: true,
  realtime: true,

  listFlows: true,
  listFlowRuns: true,
  listRecordRuns: true,
  getFlowStatus: true,
  getFlow: true,
  listNodeTypes: true,
  getFlowRun: true,
  listScreens: false,
  getScreen: false,
  listApprovals: true,
  getApproval: true,
  listApprovalActions: true,
  listRecordApprovals: true,
  listWebhooks: true,
  listDeliveries: true,
  listJobs: false,
  listJobRuns: false,
  getForm: true,
  getEndpoint: true,

  getDownloadUrl: true,
  getFile: true,
  getFileBytes: true,
  getUploadProgress: false,

  openMcpStream: false,
};
