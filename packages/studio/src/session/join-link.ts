interface JoinLink {
  invitationId: string;
  email: string;
}

/** The link of an invitation. Its secret is in the fragment, which a browser sends to no server. */
export function writeJoinLink(link: JoinLink): string {
  return `${location.origin}/join#${new URLSearchParams({ ...link }).toString()}`;
}

export function readJoinLink(hash: string): JoinLink | undefined {
  const values = new URLSearchParams(hash.slice(1));
  const [invitationId, email] = [values.get('invitationId'), values.get('email')];
  return invitationId && email ? { invitationId, email } : undefined;
}
