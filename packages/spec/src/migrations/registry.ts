// Generated from ./entries by `npm run refresh`.
import entryApprovalsAreAsked from './entries/approvals-are-asked.js';
import entryChangesMoveTheirData from './entries/changes-move-their-data.js';
import entryDatabaseTlsByDefault from './entries/database-tls-by-default.js';
import entryDatasetsAreChecked from './entries/datasets-are-checked.js';
import entryDaysFollowTheOrganization from './entries/days-follow-the-organization.js';
import entryHookSettingsTakeEffect from './entries/hook-settings-take-effect.js';
import entryLongFractionsStayText from './entries/long-fractions-stay-text.js';
import entryLongLiteralsAreRefused from './entries/long-literals-are-refused.js';
import entryMappingsAreChecked from './entries/mappings-are-checked.js';
import entryMetadataWriteOrganizationScopeRefused from './entries/metadata-write-organization-scope-refused.js';
import entryNoticesAreSent from './entries/notices-are-sent.js';
import entryPackageUninstallEnvironmentWide from './entries/package-uninstall-environment-wide.js';
import entryRunsKeepTheirVersion from './entries/runs-keep-their-version.js';
import entrySchedulesTakeEffect from './entries/schedules-take-effect.js';
import entrySharingTakesEffect from './entries/sharing-takes-effect.js';
import entryTypedClientChecksObjects from './entries/typed-client-checks-objects.js';
import entryValuesAsMeant from './entries/values-as-meant.js';
import entryWalledCatalogPackageWritesRetired from './entries/walled-catalog-package-writes-retired.js';
import entryWritesMeanWhatTheySay from './entries/writes-mean-what-they-say.js';
import type { MigrationNote } from './migration-note.js';

/** Every breaking change, with what to do about it. */
export const MIGRATIONS: readonly MigrationNote[] = [
  entryApprovalsAreAsked,
  entryChangesMoveTheirData,
  entryDatabaseTlsByDefault,
  entryDatasetsAreChecked,
  entryDaysFollowTheOrganization,
  entryHookSettingsTakeEffect,
  entryLongFractionsStayText,
  entryLongLiteralsAreRefused,
  entryMappingsAreChecked,
  entryMetadataWriteOrganizationScopeRefused,
  entryNoticesAreSent,
  entryPackageUninstallEnvironmentWide,
  entryRunsKeepTheirVersion,
  entrySchedulesTakeEffect,
  entrySharingTakesEffect,
  entryTypedClientChecksObjects,
  entryValuesAsMeant,
  entryWalledCatalogPackageWritesRetired,
  entryWritesMeanWhatTheySay,
];
