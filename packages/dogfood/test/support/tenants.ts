export const WALLS = ['group', 'isolated'];

/** Creates an organization, and leaves the operator's active one as it is. */
export async function organization(app, slug) {
  return (
    await app.operator.ok('POST', '/auth/organization/create', {
      name: slug,
      slug,
      keepCurrentActiveOrganization: true,
    })
  ).id;
}

/** Two organizations, each with an admin and a member who holds `sets`. */
export async function twoTenants(app, sets = []) {
  const tenant = async (slug) => {
    const id = await organization(app, slug);
    return {
      id,
      admin: await app.member({ organizationId: id, role: 'admin' }),
      member: await app.member({ organizationId: id, sets }),
    };
  };
  return { a: await tenant('a'), b: await tenant('b') };
}

/** Lets a user join a second organization. */
export async function join(app, user, organizationId, role = 'member') {
  const { id } = await app.operator.ok('POST', '/auth/organization/invite-member', {
    email: user.email,
    role,
    organizationId,
  });
  await user.ok('POST', '/auth/organization/accept-invitation', { invitationId: id });
}
