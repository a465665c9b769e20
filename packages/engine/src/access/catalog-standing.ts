import {
  fieldPermission,
  remember,
  objectPermission,
  rowRules,
  type Operation,
  type OrganizationAccess,
} from '@objectsmith/core';
import { and, column, oneOf, or, type Predicate } from '@objectsmith/driver-sql';
import { parentField } from '@objectsmith/registry';
import { knownField, type ObjectModel } from '../model/object-model.js';
import { userIn } from '../model/record-scope.js';
import { storedTerm } from '../query/term.js';
import { hiddenFields } from './hidden-fields.js';
import type { Policy } from './policy.js';
import { narrowOpenings, type Findings } from './narrow-openings.js';
import { openingsOf, rowsOf, type Viewer } from './openings.js';
import { compileOrDeny } from './row-rule.js';
import type { Opening } from './share-source.js';
import { clauseOf, type Standing } from './standing.js';

/** What a standing needs of the caller's other policies, to follow a record to its parent. */
interface PolicySource extends Viewer {
  findings?: Findings | undefined;
  ofUser(model: ObjectModel): Policy;
}

/** The standing that the catalog gives a caller. */
export function catalogStanding(
  model: ObjectModel,
  part: OrganizationAccess,
  organizationIds: Standing['organizationIds'],
  policies: PolicySource,
): Standing {
  const { access, schema, now, terms } = policies;
  const permission = objectPermission(part, model);
  const owned = access.user ? oneOf(column('owner_id'), [access.user.id]) : false;

  function throughParent(operation: Operation): Predicate {
    const field = knownField(model, parentField(model)?.name ?? '');
    const parent = schema.known(field.reference);
    const subject = storedTerm(field).operand;
    const where = policies.ofUser(parent).rows(operation === 'read' ? 'read' : 'edit');
    return or(
      { kind: 'related', subject, table: parent.table, key: 'id', where },
      and(oneOf(subject, [null]), owned),
    );
  }

  function opensAll(operation: Operation): boolean {
    const { sharingModel } = model;
    if (operation === 'read' ? permission.viewAllRecords : permission.modifyAllRecords) return true;
    if (sharingModel === 'controlled_by_parent') return false;
    if (operation === 'create' || sharingModel === 'public_read_write') return true;
    return sharingModel === 'public_read' && operation === 'read';
  }

  const opened = new Map<Operation, Opening[]>();
  function openings(operation: Operation): Opening[] {
    if (operation === 'create' || model.sharingModel === 'controlled_by_parent') return [];
    return remember(opened, operation, () =>
      opensAll(operation) ? [] : openingsOf(policies, model, part, organizationIds, operation),
    );
  }

  function reached(operation: Operation): Predicate {
    return opensAll(operation) || or(owned, ...openings(operation).map(rowsOf));
  }

  const editable = new Map<string, boolean>();
  return {
    organizationIds,
    permission,
    hidden: hiddenFields(model, part, schema),
    isEditable: (field) =>
      remember(editable, field, () => fieldPermission(part, model, field).editable),
    sharing(operation) {
      if (opensAll(operation)) return true;
      if (model.sharingModel === 'controlled_by_parent') return throughParent(operation);
      const { findings, setting } = policies;
      if (operation !== 'read') {
        // What opens records to deleting need not open them to reading, and a cascade or an undo reads none first.
        return and(reached(operation), openings('delete').length === 0 || reached('read'));
      }
      if (!findings || !access.user) return reached(operation);
      const reader = { model, userId: access.user.id, homes: organizationIds ?? [] };
      return narrowOpenings(reader, openings(operation), {
        findings,
        isOnlyTenant: setting.isOnlyTenant,
      });
    },
    openings,
    rules(operation, clause) {
      const clauses = rowRules(part, model, operation).flatMap(
        (rule) => clauseOf(rule, clause) ?? [],
      );
      const timeZone = policies.zoneIn(part.organizationId);
      const viewpoint = { user: userIn(access, part.organizationId), now, timeZone };
      return (
        clauses.length === 0 ||
        or(...clauses.map((rule) => compileOrDeny(rule, model, viewpoint, terms)))
      );
    },
  };
}
