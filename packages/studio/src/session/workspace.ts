import type {
  AppDefinition,
  BuiltInCapability,
  ObjectDefinition,
  ObjectPermission,
  Organization,
  RouteAnswer,
  User,
  ViewDefinition,
} from '@objectsmith/spec';
import { createContext, use } from 'react';
import { modelOf, TEAMS, UNITS, USERS, type Model } from '../fields/model.js';
import { loadAnalytics, type Analytics } from '../reports/analytics.js';
import { api } from '../server/client.js';
import { listItems } from '../server/metadata-queries.js';
import { settleWindow, viewedBy } from '../server/this-window.js';
import { memberOf } from '../text/json.js';
import type { Session } from './session-query.js';

const READING: readonly (keyof ObjectPermission)[] = ['allowRead', 'allowExport'];

/** What every screen knows. It decides what to offer; the server alone decides what is allowed. */
export class Workspace {
  constructor(
    readonly user: User,
    readonly organizations: readonly Organization[],
    readonly isWalled: boolean,
    /** Whether lists hold the records of several organizations. */
    readonly spansOrganizations: boolean,
    readonly apps: readonly AppDefinition[],
    readonly views: readonly ViewDefinition[],
    readonly analytics: Analytics,
    /** The objects that the user can do something with. */
    readonly models: readonly Model[],
    private readonly permissions: RouteAnswer<'getMyPermissions'>,
    /** The admin who is signed in, and views as `user`. Nothing that writes or manages is offered then. */
    readonly viewer: User | undefined,
  ) {}

  get organization(): Organization | undefined {
    return this.organizations.find(({ id }) => id === this.permissions.tenantId);
  }

  get isOperator(): boolean {
    return this.permissions.posture === 'PLATFORM_ADMIN';
  }

  get isAdmin(): boolean {
    return this.permissions.posture !== 'MEMBER' && !this.viewer;
  }

  /** Whether the user holds any of the capabilities. */
  holds(...capabilities: BuiltInCapability[]): boolean {
    return (
      !this.viewer && capabilities.some((name) => this.permissions.systemPermissions.includes(name))
    );
  }

  /** Whether the user may grant a set or a position to someone. Without a name, any of that type. */
  mayGrant(type: 'permission' | 'position', name?: string): boolean {
    if (this.viewer) return false;
    const delegated = this.permissions.delegations.flatMap((each) => each[type]);
    return this.holds('manage_org_users') || delegated.some((each) => each === (name ?? each));
  }

  may(flag: keyof ObjectPermission, object: string): boolean {
    if (this.viewer && !READING.includes(flag)) return false;
    return object === USERS.name
      ? flag === 'allowRead'
      : memberOf(this.permissions.objects, object)?.[flag] === true;
  }

  model(object: string | undefined): Model | undefined {
    return [...this.models, USERS, UNITS, TEAMS].find(({ name }) => name === object);
  }

  /** The same, if the user may read its records. */
  readable(object: string): Model | undefined {
    return this.may('allowRead', object) ? this.model(object) : undefined;
  }

  /** The model of one of some objects that may be drafts. It knows what their published formulas give. */
  designed(objects: readonly ObjectDefinition[], name: string): Model | undefined {
    const object = objects.find((each) => each.name === name);
    const linked = (other: string): Model | undefined => this.designed(objects, other);
    if (object) return modelOf(object, { computed: this.permissions.computed, linked });
    return name === USERS.name ? USERS : undefined;
  }
}

export async function loadWorkspace({ user, session }: Session): Promise<Workspace> {
  const viewed = viewedBy(user.id);
  const organizations = await api.listOrganizations();
  settleWindow(
    user.id,
    organizations.map(({ id }) => id),
    session.activeOrganizationId,
  );
  const [permissions, { capabilities }, apps, views, objects, analytics] = await Promise.all([
    api.getMyPermissions(),
    api.discovery(),
    listItems('app'),
    listItems('view'),
    listItems('object'),
    loadAnalytics(),
  ]);
  const spans =
    capabilities.crossOrganization?.enabled === true && organizations.length > 1 && !viewed;
  const linked = (name: string): Model | undefined => workspace.readable(name);
  const models = objects
    .filter(({ name }) => Object.hasOwn(permissions.objects, name))
    .map((object) =>
      modelOf(object, { ...permissions, organizations: spans ? organizations : undefined, linked }),
    );
  const isWalled = capabilities.multiTenant?.enabled === true;
  const workspace: Workspace = new Workspace(
    viewed?.user ?? user,
    organizations,
    isWalled,
    spans,
    apps,
    views,
    analytics,
    models,
    permissions,
    viewed && user,
  );
  return workspace;
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export function useWorkspace(): Workspace {
  const workspace = use(WorkspaceContext);
  // English: only a developer meets it.
  if (!workspace) throw new Error('This screen must be inside the shell.');
  return workspace;
}
