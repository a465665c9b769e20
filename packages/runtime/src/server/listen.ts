import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { invalidSetting, type Settings } from '../settings.js';

/** Binds the server, and gives the address at which this machine reaches it. */
export async function listen(
  server: FastifyInstance,
  { OS_HOST: host, OS_PORT: port }: Settings,
): Promise<string> {
  try {
    await server.listen({ host, port });
  } catch (error) {
    throw invalidSetting(
      `OS_HOST, OS_PORT: Cannot listen on ${host}:${port}. ${(error as Error).message}`,
      error,
    );
  }
  const shown =
    host === '0.0.0.0' || host === '::' ? 'localhost' : host.replace(/^(.*:.*)$/, '[$1]');
  return `http://${shown}:${(server.server.address() as AddressInfo).port}`;
}
