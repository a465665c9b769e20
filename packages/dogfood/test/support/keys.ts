/** A caller with a new API key of someone's. */
export async function keyOf(app, owner, scopes?, more = {}) {
  const made = await owner.ok('POST', '/keys', { name: 'Agent', scopes, ...more });
  return { ...app.as(made.key), id: made.id, named: { id: made.id, name: made.name } };
}
