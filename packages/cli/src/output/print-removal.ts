import type { RemovalPlan, UserErasurePlan } from '@objectsmith/spec';
import { counted, inert, printTable } from './terminal.js';

const number = (count: number): string => count.toLocaleString('en-US');

export function printRemovalPlan(plan: RemovalPlan): void {
  const { organization, members, accounts, records, tables, links, items } = plan;
  console.log(
    `${inert(organization.name)} (${organization.slug}) has ${counted(members, 'member')}.`,
  );
  printTable(
    ['TO BE ERASED', 'COUNT'],
    [
      ...records.map(({ object, isRetired, count }) => [
        isRetired ? `${object} (retired)` : object,
        number(count),
      ]),
      ...tables.map(({ table, count }) => [table, number(count)]),
      ['accounts in no other organization', number(accounts)],
    ],
  );
  for (const { object, field, count } of links) {
    console.log(`${object}.${field} is emptied in ${counted(count, 'shared record')}.`);
  }
  for (const { type, name, stays } of items) {
    console.log(
      `Its ${type} ${inert(name)} ${stays ? 'stays, since others depend on it' : 'is erased'}.`,
    );
  }
  console.log(`The erasure begins at ${plan.eraseAt}.`);
}

export function printUserErasurePlan({ account, handOvers }: UserErasurePlan): void {
  for (const { organizationId, heirId, fields } of handOvers) {
    const place =
      organizationId === null ? 'Outside tenancy' : `In the organization ${organizationId}`;
    if (fields.length === 0) {
      console.log(`${place}, no record names them.`);
      continue;
    }
    console.log(`${place}, their heir is ${heirId ?? 'nobody'}:`);
    printTable(
      ['FIELD', 'HANDED ON', 'EMPTIED'],
      fields.map(({ object, field, handed, emptied }) => [
        `${object}.${field}`,
        number(handed),
        number(emptied),
      ]),
    );
  }
  console.log(
    account === 'erased'
      ? 'Their account is erased.'
      : 'Their account stays, since another organization knows it.',
  );
}
