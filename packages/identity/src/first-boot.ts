import { isWalled, ObjectsmithError, type Posture, type Tenancy } from '@objectsmith/core';
import type { Database } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { insertAccount, insertMember } from './accounts.js';
import { hashPassword, newSecret } from './secrets.js';
import { ORGANIZATIONS, USERS } from './tables.js';

/** The operator's sign-in. The password is there only on the boot that generated it. */
export interface OperatorSignIn {
  email: string;
  generatedPassword?: string;
}

/** Finds or makes the Default Organization. */
export async function establishTenancy(database: Database, posture: Posture): Promise<Tenancy> {
  return database.transaction(async (transaction) => {
    await transaction.takeTurn('identity');
    const organizations = transaction.table(ORGANIZATIONS);
    const count = await organizations.count();
    if (count > 1 && !isWalled(posture)) {
      throw new ObjectsmithError(
        'RESOURCE_CONFLICT',
        `The database holds ${count} organizations, so OS_TENANCY_POSTURE cannot be "single". Set it to "isolated" or "group".`,
      );
    }
    let organization = await organizations.first({ slug: 'default' });
    if (!organization) {
      organization = {
        id: newId(),
        name: 'Default Organization',
        slug: 'default',
        createdAt: new Date().toISOString(),
      };
      await organizations.insert([organization]);
    }
    return { posture, defaultOrganizationId: organization.id };
  });
}

/** Makes the operator, as owner of the Default Organization, unless there is one. */
export async function establishOperator(
  database: Database,
  { defaultOrganizationId }: Tenancy,
  { email, password }: { email: string; password?: string },
): Promise<OperatorSignIn> {
  return database.transaction(async (transaction) => {
    await transaction.takeTurn('identity');
    const existing = await transaction.table(USERS).first({ isOperator: true });
    if (existing) return { email: existing.email };
    const chosen = password ?? newSecret(12);
    const account = {
      email,
      name: 'Operator',
      passwordHash: await hashPassword(chosen),
      isOperator: true,
    };
    const { id } = await insertAccount(transaction, account);
    await insertMember(transaction, defaultOrganizationId, id, 'owner');
    return { email, generatedPassword: password === undefined ? chosen : undefined };
  });
}
