import { useNavigate } from 'react-router';

/** Goes to another screen, and resolves once this one is gone and no longer asks for what was just deleted. */
export function useLeave(): (address: string) => Promise<void> {
  const navigate = useNavigate();
  return async (address) => navigate(address, { flushSync: true, state: { saved: true } });
}
