import { KEY_SCOPES, ROUTES } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { keyOf } from '../support/keys.js';

const app = await bootShared();
const api = app.operator;

// What each scope opens. This is written out, not derived, so a route that any key with scopes can call needs a second decision.
const ANY = ['openApi', 'getMyPermissions', 'mcp', 'openMcpStream', 'endMcpSession'];
const READ = [
  ...['listRecords', 'queryRecords', 'getRecord', 'getFieldStates', 'exportRecords'],
  ...['recordHistory', 'listChanges', 'getChange', 'listTrash', 'realtime'],
  ...['queryDataset', 'queryCube', 'listCubes', 'getDownloadUrl', 'getFile', 'getEndpoint'],
  ...['listShares', 'listMappings', 'listActions', 'listRecordApprovals'],
];
const WRITE = [
  ...['createRecord', 'updateRecord', 'deleteRecord', 'batch'],
  ...['createRecords', 'updateRecords', 'deleteRecords', 'batchRecords'],
  ...['startUpload', 'completeUpload', 'startChunkedUpload', 'getUploadProgress'],
  'completeChunkedUpload',
];
const BOTH = [
  ...[...READ, ...WRITE, 'importRecords', 'invokeAction', 'undoChange', 'restoreRecord'],
  ...['postEndpoint', 'putEndpoint', 'patchEndpoint', 'deleteEndpoint'],
];
const ALL_RECORDS = [
  ...[...BOTH, 'rewindChanges', 'undoKeyChanges', 'triggerFlow', 'triggerFlowByName'],
  ...['listScreens', 'getScreen', 'getScreenStates', 'resumeRun'],
];
const METADATA = [
  ...['listMetaTypes', 'listMetaItems', 'getMetaItem', 'getPublishedItem', 'listDrafts'],
  ...['getMetaHistory', 'auditMetaItem', 'diffMetaItem', 'getMetaReferences'],
  ...['listRetired', 'getRunningChange', 'listInstalled', 'listCommits', 'exportPackage'],
  ...['listPackages', 'listUninstalled', 'getPackage', 'listPackageItems'],
  ...['getLocales', 'getTranslations', 'getFieldLabels', 'listTexts'],
  ...['listFlows', 'getFlow', 'getFlowStatus', 'listNodeTypes', 'listWebhooks'],
  ...['listSharingRules', 'getSharingRule'],
];
const PLAN = [...METADATA, 'planBoot'];
const DRAFT = [...PLAN, 'discardPackageDrafts', 'revertStoredPackage'];
const CHANGES = [
  ...['saveMetaItem', 'deleteMetaItem', 'publishMetaItem', 'rollbackMetaItem'],
  ...['createPackage', 'updatePackage', 'enablePackage', 'disablePackage', 'deletePackage'],
  ...['publishPackage', 'publishPackageDrafts', 'discardPackageDrafts', 'revertStoredPackage'],
  ...['revertCommit', 'rollbackToPackageCommit', 'duplicatePackage', 'reassignOrphanedMetadata'],
  ...['installPackage', 'uninstallPackage', 'migrateStoredMetadata'],
  ...['createFlow', 'updateFlow', 'deleteFlow', 'toggleFlow'],
  ...['saveSharingRule', 'deleteSharingRule'],
];
const PUBLISH = [...PLAN, ...CHANGES, 'cancelRunningChange'];

// The write path reads a request before it asks for its scope.
const SOUND = {
  name: 'nothing',
  manifest: {},
  definition: {},
  enabled: true,
  toVersion: 1,
  commitId: 'nothing',
  targetPackageId: 'com.test.copy',
};

async function routesOpenTo(key, routes, query = '') {
  const open = [];
  for (const [id, { method, path }] of routes) {
    const target = path.replace(':type', 'view').replace(/:\w+/g, 'nothing') + query;
    const { status, details } = await key.send(
      method,
      target,
      method === 'GET' ? undefined : SOUND,
    );
    expect(status, id).toBeLessThan(500);
    if (status !== 403 || !details?.scope) open.push(id);
  }
  return open.sort();
}

const GUARDED = Object.entries(ROUTES).filter(([, { access }]) => access !== 'public');
const sorted = (...lists) => [...new Set(lists.flat())].sort();

it.each([
  [['records:read'], undefined, READ],
  [['records:write'], undefined, WRITE],
  [['records:read', 'records:write'], ['sys_user'], BOTH],
  [['metadata:read'], undefined, METADATA],
  [['metadata:plan'], undefined, PLAN],
  [['metadata:draft'], undefined, DRAFT],
  [['metadata:publish'], undefined, PUBLISH],
  [[...KEY_SCOPES], undefined, [...ALL_RECORDS, ...PUBLISH]],
])("opens to the operator's key with %j for %j only its routes", async (scopes, objects, open) => {
  const key = await keyOf(app, api, scopes, { objects });
  expect(await routesOpenTo(key, GUARDED)).toEqual(sorted(ANY, open));
});

it('lets a plan key try every change of metadata but a purge, and a key that reads none', async () => {
  const changes = GUARDED.filter(([, { writesMetadata }]) => writesMetadata);
  const dryRunsOf = async (scope) =>
    routesOpenTo(await keyOf(app, api, [scope]), changes, '?dryRun=true');
  expect(await dryRunsOf('metadata:plan')).toEqual(sorted(CHANGES));
  expect(await dryRunsOf('metadata:read')).toEqual([]);
});

it('makes no wider key than was asked for, and none that exceeds its user', async () => {
  for (const body of [
    { scopes: [] },
    { scopes: null },
    { scopes: ['records:*'] },
    { scope: ['records:read'] },
    { objects: ['sys_user'] },
    { scopes: ['metadata:read'], objects: ['sys_user'] },
    { scopes: ['records:read'], objects: [] },
    { scopes: ['records:read'], objects: ['nothing'] },
  ]) {
    const verdict = await api.verdict('POST', '/keys', { name: 'k', ...body });
    expect([body, verdict]).toEqual([body, '400 INVALID_REQUEST']);
  }
  const member = await app.member();
  const theirs = await keyOf(app, member, [...KEY_SCOPES]);
  expect(await theirs.verdict('PUT', '/meta/object/x?dryRun=true', {})).toMatch(/^403/);

  const [whole, narrow] = [await keyOf(app, api), await keyOf(app, api, [...KEY_SCOPES])];
  const viewing = ['GET', '/data/sys_user', undefined, { 'x-view-as': member.id }];
  expect([await whole.verdict(...viewing), await narrow.verdict(...viewing)]).toEqual([
    '200',
    '403 PERMISSION_DENIED',
  ]);
  expect(await narrow.get('/auth/get-session')).toBeNull();
  const { paths } = await narrow.get('/openapi.json');
  expect(paths['/api/v1/batch'].post['x-scope']).toBe('records:write');
});
