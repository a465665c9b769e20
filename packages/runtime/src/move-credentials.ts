import { systemCaller, type Logger } from '@objectsmith/core';
import { DryRun, type MetadataProtocol } from '@objectsmith/metadata-protocol';

/** Moves credentials out of stored flows at boot, and says where it could not. */
export async function moveCredentials(protocol: MetadataProtocol, logger: Logger): Promise<void> {
  const report = await protocol.moveStoredCredentials(systemCaller(), {});
  if (report instanceof DryRun) return;
  for (const flow of report.moved) logger.info({ flow }, `Moved the credentials out of "${flow}".`);
  for (const { name, organizationId, code } of report.failed) {
    logger.error(
      { flow: name, organizationId, outcome: 'failed', code },
      `An organization's legacy flow "${name}" still holds a credential in clear text. Promote it or drop it.`,
    );
  }
}
