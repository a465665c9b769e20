import { ObjectsmithError } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { Member, Role, User } from '@objectsmith/spec';
import { ACCOUNTS, MEMBERS, USERS } from './tables.js';

export interface NewAccount {
  email: string;
  name: string;
  /** Null for a user who signs in through a provider. */
  passwordHash: string | null;
  isOperator?: boolean;
  /** Whether the operator chose the password, or trusts the provider that vouches for the address. */
  isVouched?: boolean;
}

/** Stores a user. */
export async function insertAccount(transaction: Transaction, account: NewAccount): Promise<User> {
  const { email, name, passwordHash, isOperator = false, isVouched = isOperator } = account;
  if (await transaction.table(USERS).first({ email })) {
    throw new ObjectsmithError(
      'RESOURCE_CONFLICT',
      `"${email}" has an account already. That account joins an organization by signing in and accepting an invitation.`,
    );
  }
  const now = new Date().toISOString();
  const stamps = { createdAt: now, updatedAt: now };
  const id = newId();
  await transaction
    .table(USERS)
    .insert([{ ...stamps, id, email, name, isOperator, emailVerified: false, image: null }]);
  await transaction.table(ACCOUNTS).insert([
    {
      ...stamps,
      id: newId(),
      userId: id,
      accountId: id,
      providerId: 'credential',
      password: passwordHash,
      isVouched,
    },
  ]);
  return { id, email, name };
}

/** Absent for a user who has no password. */
export async function passwordHashOf(store: Store, userId: string): Promise<string | undefined> {
  const account = await store.table(ACCOUNTS).first({ userId, providerId: 'credential' });
  return account?.password ?? undefined;
}

/** Makes a user a member of an organization. */
export async function insertMember(
  transaction: Transaction,
  organizationId: string,
  userId: string,
  role: Role,
): Promise<Member> {
  const member = { id: newId(), organizationId, userId, role, createdAt: new Date().toISOString() };
  await transaction.table(MEMBERS).insert([member]);
  return member;
}
