// The refusals of better-auth's routes, which its clients know by these codes.
export const REFUSED = { code: 'INVALID_EMAIL_OR_PASSWORD', message: 'Invalid email or password' };
export const NO_ADDRESS = { code: 'INVALID_EMAIL', message: 'Invalid email' };
export const WRONG = { code: 'INVALID_PASSWORD', message: 'Invalid password' };
export const TOO_SHORT = { code: 'PASSWORD_TOO_SHORT', message: 'Password too short' };
export const TOO_LONG = { code: 'PASSWORD_TOO_LONG', message: 'Password too long' };
export const DEACTIVATED = {
  code: 'USER_DEACTIVATED',
  message: 'Your account is deactivated. Ask an administrator to reactivate it.',
};
