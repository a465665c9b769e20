import { createRuntime, type Runtime, type RuntimeOptions } from '@objectsmith/runtime';
import { describeFailure } from '../output/report-failure.js';
import { paint } from '../output/terminal.js';

/** Text as one word of a POSIX shell. */
const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** Boots an app, says how to reach it, and shuts it down gracefully on a signal. */
export async function runServer(
  options: RuntimeOptions,
  prepare: (runtime: Runtime) => Promise<void>,
): Promise<void> {
  const runtime = await createRuntime({
    ...options,
    ownsProcess: true,
    routeSchemas: false,
    lazyRoutes: true,
  });
  const { url, operator } = await prepare(runtime)
    .then(() => runtime.listen())
    .catch(async (error: unknown) => {
      await runtime.close();
      throw error;
    });
  // A terminal and npm may each send the signal, so a second one is not a reason to stop at once.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      runtime.close().catch((error: unknown) => {
        console.error(describeFailure(error));
        process.exitCode = 1;
      });
    });
  }

  const { email, generatedPassword: password } = operator;
  const packages = runtime.protocol
    .listPackages()
    .packages.map(({ manifest }) => `${manifest.id} ${manifest.version}`);
  const signIn = `curl -s ${url}/api/v1/auth/sign-in/email -H 'content-type: application/json' -d ${quoted(JSON.stringify({ email, password }))}`;
  const mail = {
    smtp: 'sent through OS_SMTP_URL',
    outbox: `not sent, but kept in the outbox at ${url}/outbox`,
    off: 'off: no password reset, verification, mailed invitation or mailed notice (set OS_SMTP_URL and OS_MAIL_FROM)',
  }[runtime.mailMode];
  console.log(
    [
      '',
      `${paint('bold', 'Objectsmith')} is serving at ${paint('cyan', url)}`,
      '',
      `  Packages  ${packages.join(', ') || 'none'}`,
      `  Mail      ${mail}`,
      `  Sign in   ${email}`,
      `  Password  ${password === undefined ? `as set at first boot (lost it? objectsmith user reset-password ${email})` : `${paint('bold', password)} (shown only this once)`}`,
      '',
      `  ${password === undefined ? `curl -s ${url}/api/v1/discovery` : signIn}`,
      '',
    ].join('\n'),
  );
}
