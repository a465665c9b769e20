import {
  groupBy,
  isClockCall,
  partsOf,
  remember,
  type Access,
  type Expression,
  type OrganizationAccess,
} from '@objectsmith/core';
import type { Json, PermissionSetDefinition } from '@objectsmith/spec';
import type { TimeZones } from '../environment/time-zones.js';
import type { ObjectModel } from '../model/object-model.js';
import type { Schema } from '../model/schema.js';
import type { SystemObject } from '../model/system-object.js';
import { zonesOf, type Calendar, type Zone } from '../query/calendar.js';
import { TrueTerms } from '../query/true-terms.js';
import { catalogStanding } from './catalog-standing.js';
import type { Findings } from './narrow-openings.js';
import { Policy } from './policy.js';
import { readsOrganization } from './row-rule.js';
import type { ShareSource } from './share-source.js';
import { clauseOf, type Standing } from './standing.js';
import { withinKey } from './within-key.js';
import { withinViewer } from './within-viewer.js';

const MINUTE_MS = 60_000;

/** What the policies of all callers have in common. */
export interface PolicySetting {
  timeZones: TimeZones;
  shares: readonly ShareSource[];
  /** There is no wall, so one organization has all the records. */
  isOnlyTenant: boolean;
}

/** One caller's policies under one snapshot, each built when it is first asked for. */
export class Policies {
  readonly now = new Date();
  /** Whether a row rule reads the clock. Then these hold for one request only. */
  readonly readsClock: boolean;
  /** What is the same for everyone, in the caller's active organization. */
  readonly terms: TrueTerms;
  /** For predicates that are kept with these policies, such as those of roll-ups. */
  readonly calendar: Calendar = {
    zones: () => (this.#zones ??= zonesOf(this.access, this.timeZones)),
    now: (kind) => {
      const now = Date.now();
      // In every zone, a day ends on a full minute.
      const until = kind === 'day' ? now - (now % MINUTE_MS) + MINUTE_MS : now;
      this.validUntil = Math.min(this.validUntil, until);
      return new Date(now);
    },
  };
  /** When a predicate that has asked the `calendar` for the present may go stale. */
  validUntil = Infinity;
  #zones: Zone[] | undefined;
  readonly #byObject = new Map<ObjectModel, Policy>();
  /** Only for an API key that has scopes. */
  #byKey: Map<ObjectModel, Policy> | undefined;
  readonly #alike: OrganizationAccess[][];
  /** Those of the admin who is reading as this caller. */
  readonly #viewer: Policies | undefined;

  constructor(
    readonly schema: Schema,
    readonly access: Access,
    readonly setting: PolicySetting,
    /** With these, what is open to reading holds only until a stamp changes. */
    readonly findings?: Findings,
  ) {
    const { timeZones } = setting;
    this.terms = new TrueTerms(schema, access.active?.organizationId, this.calendar);
    const parts = [...new Set(access.scope.flatMap((part) => part.permissionSets))].flatMap(
      ruleParts,
    );
    this.#viewer = access.viewer && new Policies(schema, access.viewer, setting);
    this.readsClock = parts.some(isClockCall) || this.#viewer?.readsClock === true;
    const differs = parts.some(readsOrganization);
    // Organizations where the caller stands alike share one test, however many there are.
    const likeness = ({
      rung,
      permissionSets,
      positions,
      organizationId,
    }: OrganizationAccess): string =>
      differs
        ? organizationId
        : JSON.stringify([
            rung,
            permissionSets.map((set) => set.name),
            positions,
            timeZones.of(organizationId),
          ]);
    this.#alike = [...groupBy(access.scope, likeness).values()];
  }

  get timeZones(): TimeZones {
    return this.setting.timeZones;
  }

  of(model: ObjectModel): Policy {
    const { key } = this.access;
    const policy = this.ofUser(model);
    if (!key?.scopes) return policy;
    return remember((this.#byKey ??= new Map<ObjectModel, Policy>()), model, () => {
      const standings = policy.standings.map((each) => withinKey(each, key, model, this.schema));
      return new Policy(model, standings);
    });
  }

  /** The same without the limits of an API key. It decides about records, such as by their parents, and must show none. */
  ofUser(model: ObjectModel): Policy {
    return remember(this.#byObject, model, () => new Policy(model, this.#bounded(model)));
  }

  /** The time zone of a record's organization or, outside tenancy, of the caller's. */
  zoneIn(organizationId: Json | undefined): string {
    const { timeZones, access } = this;
    return timeZones.of(
      typeof organizationId === 'string' ? organizationId : access.active?.organizationId,
    );
  }

  #bounded(model: ObjectModel): Standing[] {
    const standings = this.#standings(model);
    if (!this.#viewer) return standings;
    const bound = this.#viewer.of(model).standingIn(this.access.active?.organizationId);
    return standings.map((standing) => withinViewer(standing, bound));
  }

  #standings(model: ObjectModel): Standing[] {
    const { active } = this.access;
    if (model.system) return this.#systemStandings(model, model.system);
    if (!model.tenanted) return active ? [catalogStanding(model, active, undefined, this)] : [];
    return this.#alike.flatMap((parts) => {
      const organizationIds = parts.map((part) => part.organizationId);
      return parts.slice(0, 1).map((part) => catalogStanding(model, part, organizationIds, this));
    });
  }

  #systemStandings(model: ObjectModel, system: SystemObject): Standing[] {
    const { permission, rows, everyOrganization } = system.reach(this.access);
    const { active } = this.access;
    const walled = model.tenanted && !everyOrganization;
    if (walled && !active) return [];
    const organizationIds = walled && active ? [active.organizationId] : undefined;
    return [
      {
        organizationIds,
        permission,
        hidden: new Set(),
        isEditable: () => true,
        sharing: () => true,
        openings: () => [],
        rules: () => rows,
      },
    ];
  }
}

function ruleParts(set: PermissionSetDefinition): Expression[] {
  return (set.rowLevelSecurity ?? [])
    .flatMap((rule) => [clauseOf(rule, 'using'), clauseOf(rule, 'check')])
    .flatMap((clause) => (clause ? partsOf(clause) : []));
}
