import { useQuery } from '@tanstack/react-query';
import { api } from '../server/client.js';

/** Whether the server has mail, once that is known. */
export function useSendsMail(): boolean | undefined {
  return useQuery({
    queryKey: ['sends mail'],
    queryFn: async () => (await api.discovery()).capabilities.mail?.enabled === true,
    staleTime: 'static',
  }).data;
}
