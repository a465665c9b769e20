import { demand } from '@objectsmith/core';
import type { CoreParts, Handlers } from '@objectsmith/feature';
import type { IDENTITY_ROUTES } from '@objectsmith/spec';

/** Signing up and inviting send mail, so the mail feature serves those two. */
export function identityHandlers({
  identity,
  engine,
  environment,
}: CoreParts): Handlers<Exclude<keyof typeof IDENTITY_ROUTES, 'signUp' | 'inviteMember'>> {
  const { signIn, users, organizations, members, invitations, apiKeys } = identity;
  return {
    signIn: ({ visitor, body }) => signIn.signIn(visitor, body),
    signOut: ({ visitor }) => signIn.signOut(visitor),
    getSession: ({ visitor }) => signIn.getSession(visitor),
    changePassword: ({ visitor, caller, body }) =>
      signIn.withPassword('changePassword', visitor, caller, body),
    createUser: ({ caller, body }) => users.create(caller, body),

    createOrganization: ({ caller, body }) => organizations.create(caller, body),
    updateOrganization: ({ caller, body }) => organizations.update(caller, body),
    setActiveOrganization: ({ caller, body }) => organizations.setActive(caller, body),
    listOrganizations: ({ caller }) => organizations.list(caller),
    listMembers: ({ caller, query }) => members.list(caller, query),
    removeMember: async ({ caller, body }) => ({ member: await members.remove(caller, body) }),
    updateMemberRole: ({ caller, body }) => members.updateRole(caller, body),
    listInvitations: ({ caller, query }) => invitations.list(caller, query),
    withdrawInvitation: ({ caller, body }) =>
      invitations.withdraw(caller, body).then(() => ({ success: true as const })),
    previewInvitation: ({ body }) => invitations.preview(body),
    acceptInvitation: ({ caller, body }) => invitations.accept(caller, body.invitationId),

    createKey: ({ caller, body }) => apiKeys.create(caller, body),
    listKeys: async ({ caller, query }) => ({ keys: await apiKeys.list(caller, query) }),
    deleteKey: ({ caller, params: { id } }) => apiKeys.revoke(caller, id).then(() => ({ id })),

    getMyPermissions({ caller }) {
      const { active, isOperator } = environment.accessOf(caller);
      const capabilities =
        active?.capabilities ??
        (isOperator ? environment.current.registry.catalog.capabilities : []);
      return {
        userId: caller.userId,
        tenantId: active?.organizationId ?? null,
        posture: active?.rung ?? (isOperator ? 'PLATFORM_ADMIN' : 'MEMBER'),
        positions: active?.positions.toSorted() ?? [],
        permissionSets: active?.permissionSets.map(({ name }) => name).sort() ?? [],
        systemPermissions: [...capabilities].sort(),
        delegations: [...(active?.delegations ?? [])],
        ...engine.permissions(caller),
        key: caller.key && apiKeys.termsOf(caller.key),
        computed: engine.computed(caller),
      };
    },
    async explainAccess({ caller, body }) {
      const { userId = caller.userId } = body;
      if (userId === caller.userId) return engine.explain(caller, caller, body);
      demand(environment.accessOf(caller), ['manage_users', 'manage_org_users']);
      return engine.explain(caller, await users.colleague(caller, userId), body);
    },
  };
}
