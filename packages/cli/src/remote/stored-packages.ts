import type { Client } from '@objectsmith/client';
import type { JsonObject } from '@objectsmith/spec';

/** The manifests of those among some packages that a server has. */
export async function storedPackages(client: Client, ids: unknown[]): Promise<JsonObject[]> {
  const { packages } = await client.api.listPackages();
  return Promise.all(
    packages
      .filter(({ manifest }) => ids.includes(manifest.id))
      .map(({ manifest: { id } }) => client.api.exportPackage({ id })),
  );
}
