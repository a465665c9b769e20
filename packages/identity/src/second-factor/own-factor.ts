import type { RouteAnswer, RouteBody } from '@objectsmith/spec';
import { passwordHashOf } from '../accounts.js';
import { sessionOf, type SignedIn } from '../authenticator.js';
import type { Directory } from '../directory.js';
import type { SignIn } from '../sign-in/sign-in.js';
import type { Visitor } from '../sign-in/visitor.js';
import { listEvents, recordEvent } from './events.js';
import { lockedUntil } from './guesses.js';
import { isBound, organizationIdsOf, requiringAmong } from './hold.js';
import { SECOND_FACTORS } from './tables.js';

/** A user's own second factor, as far as the plugin does not see to it alone. */
export class OwnFactor {
  constructor(
    private readonly directory: Directory,
    private readonly signIn: SignIn,
  ) {}

  async status(caller: SignedIn): Promise<RouteAnswer<'getTwoFactor'>> {
    sessionOf(caller);
    const [{ reader, environment }, { userId }] = [this.directory, caller];
    const factor = await reader.table(SECOND_FACTORS).first({ userId, verified: true });
    // Until it has given its code, a session learns only that it has to.
    const needsCode = caller.hold?.awaits === 'code';
    const isAsked = !needsCode && isBound(caller, environment.tenancy.posture);
    return {
      isEnabled: factor !== undefined,
      needsCode,
      isLocked: factor !== undefined && lockedUntil(factor) > Date.now(),
      hasPassword: (await passwordHashOf(reader, userId)) !== undefined,
      backupCodesLeft: (JSON.parse(factor?.backupCodes ?? '[]') as string[]).length,
      requiredBy: isAsked ? await requiringAmong(reader, organizationIdsOf(caller)) : [],
      events: needsCode ? [] : await listEvents(reader, { userId }),
    };
  }

  async replaceBackupCodes(
    visitor: Visitor,
    caller: SignedIn,
    body: RouteBody<'generateBackupCodes'>,
  ): Promise<Response> {
    const response = await this.signIn.withPassword('generateBackupCodes', visitor, caller, body);
    if (!response.ok) return response;
    const { userId } = caller;
    await this.directory.add((transaction) =>
      recordEvent(transaction, 'backup_codes_replaced', { userId, createdBy: userId }),
    );
    return response;
  }
}
