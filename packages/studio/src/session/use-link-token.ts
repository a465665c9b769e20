import { useLocation } from 'react-router';

/** The token of the mailed link that led here. It is in the fragment, which a browser sends to no server. */
export function useLinkToken(): string {
  return new URLSearchParams(useLocation().hash.slice(1)).get('token') ?? '';
}
