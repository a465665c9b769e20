import type { Environment, SystemObject } from '@objectsmith/engine';
import { ApiKeys } from './api-keys.js';
import { Authenticator } from './authenticator.js';
import type { DelegatedMembers } from './delegated-grants.js';
import { Devices } from './devices.js';
import { Directory } from './directory.js';
import { Grants } from './grants.js';
import { Invitations } from './invitations.js';
import { Members, type OnLeaving } from './members.js';
import { OrganizationZones } from './organization-zones.js';
import { Organizations } from './organizations.js';
import { Recovery } from './recovery.js';
import { CodeCheck } from './second-factor/code-check.js';
import { OrganizationFactors } from './second-factor/organization-factors.js';
import { OwnFactor } from './second-factor/own-factor.js';
import { SignIn, type SignInOptions } from './sign-in/sign-in.js';
import { identityObjects } from './system-objects.js';
import { Users } from './users.js';
import { Viewing } from './viewing.js';

export interface IdentityOptions extends SignInOptions {
  openSignUp: boolean;
  delegatedMembers: readonly DelegatedMembers[];
  onLeaving: readonly OnLeaving[];
  onShutOut: readonly OnLeaving[];
}

export interface Identity {
  authenticator: Authenticator;
  directory: Directory;
  signIn: SignIn;
  codes: CodeCheck;
  ownFactor: OwnFactor;
  organizationFactors: OrganizationFactors;
  devices: Devices;
  users: Users;
  recovery: Recovery;
  viewing: Viewing;
  organizations: Organizations;
  zones: OrganizationZones;
  members: Members;
  invitations: Invitations;
  apiKeys: ApiKeys;
  grants: Grants;
  /** For the engine to serve. */
  systemObjects: SystemObject[];
}

/** The identity services of an environment. */
export function createIdentity(environment: Environment, options: IdentityOptions): Identity {
  const { database, tenancy } = environment;
  const authenticator = new Authenticator(database, options.extensions, tenancy.posture);
  const directory = new Directory(environment, authenticator);
  const users = new Users(directory, options);
  const signIn = new SignIn(directory, users, options);
  const zones = new OrganizationZones(environment);
  return {
    authenticator,
    directory,
    users,
    recovery: new Recovery(directory, options),
    viewing: new Viewing(directory, users),
    signIn,
    codes: new CodeCheck(directory, signIn, options),
    ownFactor: new OwnFactor(directory, signIn),
    organizationFactors: new OrganizationFactors(directory),
    devices: new Devices(directory),
    organizations: new Organizations(directory, zones),
    zones,
    members: new Members(directory, options.onLeaving, options.onShutOut),
    invitations: new Invitations(directory),
    apiKeys: new ApiKeys(directory),
    grants: new Grants(authenticator),
    systemObjects: identityObjects(authenticator, options.delegatedMembers),
  };
}
