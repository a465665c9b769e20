export type { FieldDescription, ObjectDescription } from './access/describe-object.js';
export type * from './access/share-source.js';
export { wholePage } from './bodies/whole-page.js';
export type { BodyOutcome } from './bodies/run-body.js';
export { causesOf, type Cause } from './changes/cause.js';
export type * from './changes/change-observer.js';
export * from './changes/edited-fields.js';
export * from './engine.js';
export * from './environment/environment.js';
export { loadSnapshot, type Snapshot } from './environment/snapshot.js';
export type * from './group/group-query.js';
export type { Grouper } from './group/grouper.js';
export type { DeferredRun, QueueHook } from './hooks/deferred-hook.js';
export { confinedTo } from './hooks/hook-caller.js';
export { isFromHook } from './hooks/hook.js';
export { takeReadersTurn } from './hooks/package-reach.js';
export type { CodeTerms, RequestedCode } from './hooks/requested-code.js';
export { syntaxFault } from './hooks/wrap-body.js';
export { schemaFault } from './json-schema/misfit-of.js';
export { schemasIn } from './json-schema/schema-rule.js';
export { NOBODY, userIn, type Viewpoint } from './model/record-scope.js';
export * from './model/stored-valuer.js';
export type * from './model/system-object.js';
export { isAggregate } from './read/aggregate-records.js';
export { FirstPlaces } from './order/first-places.js';
export { naturalOrder, startOf as sortedPart, type OrderKey } from './order/natural-order.js';
export { STANDING, type Judged } from './read/judge-records.js';
export type { RecordView, Sight } from './read/record-view.js';
export type { ExportQuery, ExportScan } from './read/scan-for-export.js';
export type { WriteTerms } from './record-context.js';
export type { RecordReader, Records } from './records.js';
export type { Sealer } from './secrets/sealer.js';
export type { Input } from './values/accept-inputs.js';
export * from './values/default-value.js';
export {
  acceptValue,
  boundsFault,
  columnTypeOf,
  decodeValue,
  encodeValue,
  fromExpression,
  isBlank,
  membersOf,
  parseValue,
  shownValue,
  toExpression,
  typeOfColumn,
} from './values/field-values.js';
export * from './values/localized.js';
export { Fault, type ValueRules } from './values/value-kind.js';
export { newId } from './write/create-record.js';
export { uniqueFields } from './write/derive-values.js';
export type * from './write/file-keeper.js';
export { isListLookup, LIST_MEMBERS, noteMembers } from './write/list-members.js';
export { deletedIn } from './write/row-writer.js';
export { validationFailed } from './write/validation-failed.js';
export type { Written } from './write/store-draft.js';
export type { StoredRows } from './write/stored-rows.js';
export { DORMANT, dormantOnUpgrade } from './environment/dormant-items.js';
export type { SoleWrite } from './write/routine-of.js';
