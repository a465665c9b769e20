import { ROUTES } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { twoTenants } from '../support/tenants.js';

// Who gets past each route's guard. This is written out, not derived, so that a new route needs a decision.
const OPEN_TO = {
  anonymous: [
    ...['health', 'ready', 'discovery', 'signIn', 'signUp', 'signOut', 'getSession'],
    ...['getForm', 'getFormStates', 'submitForm', 'receiveFlowHook', 'previewInvitation'],
    ...['requestPasswordReset', 'resetPassword', 'sendVerificationEmail', 'verifyEmail'],
    'startFormUpload',
    ...['getSsoChoices', 'signInSso', 'ssoCallback'],
    ...['verifyTotp', 'verifyBackupCode'],
  ],
  member: [
    ...['triggerFlow', 'importRecords', 'listMappings', 'exportRecords'],
    ...[
      'triggerFlowByName',
      'listScreens',
      'getScreen',
      'getScreenStates',
      'resumeRun',
      'cancelRun',
    ],
    ...[
      'changePassword',
      'setActiveOrganization',
      'listOrganizations',
      'listMembers',
      'acceptInvitation',
      'deleteOrganization',
      'getMyPermissions',
    ],
    ...[
      'createKey',
      'listKeys',
      'deleteKey',
      'explainAccess',
      'listMetaTypes',
      'listMetaItems',
      'getMetaItem',
      'getPublishedItem',
      'openApi',
    ],
    ...['listRecords', 'queryRecords', 'getRecord', 'createRecord', 'updateRecord', 'deleteRecord'],
    ...['createRecords', 'updateRecords', 'deleteRecords', 'batchRecords', 'batch'],
    'getFieldStates',
    ...['mcp', 'openMcpStream', 'endMcpSession'],
    ...['listSsoConnections', 'connectSso'],
    ...['getTwoFactor', 'enableTwoFactor', 'disableTwoFactor', 'generateBackupCodes'],
    ...['listSessions', 'revokeSession', 'revokeOtherSessions'],
    ...['queryDataset', 'queryCube', 'listCubes'],
    ...['listActions', 'invokeAction'],
    ...['getEndpoint', 'postEndpoint', 'putEndpoint', 'patchEndpoint', 'deleteEndpoint'],
    ...['getLocales', 'getTranslations', 'getFieldLabels'],
    ...['listApprovals', 'getApproval', 'listApprovalActions', 'listRecordApprovals'],
    ...['approveRequest', 'rejectRequest', 'reviseRequest', 'resubmitRequest', 'recallRequest'],
    ...['reassignRequest', 'remindOfRequest', 'askAboutRequest', 'commentOnRequest'],
    ...['listShares', 'grantShare', 'revokeShare'],
    ...['recordHistory', 'listChanges', 'getChange', 'undoChange', 'realtime'],
    ...['listNotifications', 'markNotificationsRead', 'markAllNotificationsRead'],
    'watchNotifications',
    ...['listTrash', 'restoreRecord', 'eraseRecord', 'undoKeyChanges'],
    ...['startUpload', 'completeUpload', 'startChunkedUpload', 'getUploadProgress'],
    ...['completeChunkedUpload', 'getDownloadUrl', 'getFile'],
  ],
  admin: [
    'createUser',
    'inviteMember',
    'listInvitations',
    'withdrawInvitation',
    'removeMember',
    ...['deactivateUser', 'reactivateUser', 'eraseUser'],
    'updateMemberRole',
    'updateOrganization',
    ...['resetTwoFactor', 'getTwoFactorRule', 'setTwoFactorRule'],
    'listFlows',
    'listFlowRuns',
    ...['listRecordRuns', 'getFlowStatus', 'getFlow', 'getFlowRun', 'retryRun'],
    'rewindChanges',
    ...['registerSsoProvider', 'listSsoProviders', 'updateSsoProvider', 'deleteSsoProvider'],
    ...['listWebhooks', 'listDeliveries', 'resendDeliveries'],
  ],
};

// Only a signed address opens these. No rung does, not even the operator's.
const SIGNED = ['sendUpload', 'sendChunk', 'getFileBytes'];

it('guards every route of the ledger against each rung', async () => {
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  const { a } = await twoTenants(app);
  const callers = {
    anonymous: app.anonymous,
    member: a.member,
    admin: a.admin,
    operator: app.operator,
  };
  const rungs = Object.keys(callers);

  // Signing out comes last, since it ends the callers' sessions.
  const routes = Object.entries(ROUTES).toSorted(
    ([x], [y]) => Number(x === 'signOut') - Number(y === 'signOut'),
  );
  for (const [id, { method, path }] of routes) {
    const lowest = rungs.findIndex((rung) => OPEN_TO[rung]?.includes(id) ?? true);
    const isSigned = SIGNED.includes(id);
    for (const [at, rung] of rungs.entries()) {
      const { status } = await callers[rung].send(
        method,
        path.replace(':type', 'view').replace(/:\w+/g, 'nothing') +
          (isSigned ? '?token=nothing' : ''),
        method === 'GET' ? undefined : {},
      );
      const outcome = status === 401 || status === 403 || status >= 500 ? status : 'let in';
      expect([id, rung, outcome]).toEqual([
        id,
        rung,
        isSigned ? 403 : at >= lowest ? 'let in' : rung === 'anonymous' ? 401 : 403,
      ]);
    }
  }
});
