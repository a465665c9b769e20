import { join } from 'node:path';
import { StepFailed, USER_ENV, type Rehearsal } from './rehearsal.js';

const OPERATOR = { email: 'admin@example.com', password: 'a-password-for-the-dry-run' };

/** Does what a new user does first, with the command that is installed in a folder. */
export async function tryCommand(
  rehearsal: Rehearsal,
  folder: string,
  version: string,
): Promise<void> {
  const bin = join(folder, 'node_modules/.bin/objectsmith');
  const url = await rehearsal.step('Run init and serve', async () => {
    demand('--version', (await rehearsal.run(bin, ['--version'], folder)).trim(), version);
    await rehearsal.run(bin, ['init', 'app'], folder);
    const env = { ...USER_ENV, NO_COLOR: '1', OS_PORT: '0', OS_ADMIN_PASSWORD: OPERATOR.password };
    const options = { cwd: join(folder, 'app'), env };
    return rehearsal.serve(bin, ['serve'], options, (server) => {
      return /serving at (http:\/\/127\.0\.0\.1:\d+)\s/.exec(server.output())?.[1];
    });
  });

  const headers = new Headers({ 'content-type': 'application/json', origin: url });
  async function call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const answer = await fetch(`${url}/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (answer.ok) return (await answer.json()) as Answer;
    throw new StepFailed(`${method} ${path} answered ${answer.status}: ${await answer.text()}`);
  }

  await rehearsal.step('Sign in, publish an object and write a record', async () => {
    const { token } = await call<{ token: string }>('POST', '/auth/sign-in/email', OPERATOR);
    headers.set('authorization', `Bearer ${token}`);
    await call('PUT', '/meta/object/note?mode=draft', { fields: { title: { type: 'text' } } });
    await call('POST', '/meta/object/note/publish', {});
    // The sandbox loads on first use, and from a file that is not JavaScript.
    await call('PUT', '/meta/hook/shout', {
      object: 'note',
      events: ['beforeInsert'],
      body: { language: 'js', source: 'ctx.input.title = ctx.input.title.toUpperCase();' },
    });
    const { id } = await call<{ id: string }>('POST', '/data/note', { title: 'Released' });
    const { record } = await call<{ record: { title: string } }>('GET', `/data/note/${id}`);
    demand('The title of the record', record.title, 'RELEASED');
  });

  await rehearsal.step('Load Studio', async () => {
    const page = await (await fetch(url, { headers: { accept: 'text/html' } })).text();
    const [, script] = /<script [^>]*src="([^"]+)"/.exec(page) ?? [];
    if (!script) throw new StepFailed(`The site's root has no script: ${page}`);
    const { headers: served } = await fetch(new URL(script, url));
    demand(
      `The type of ${script}`,
      /javascript/.exec(served.get('content-type') ?? '')?.[0] ?? '',
      'javascript',
    );
  });
}

function demand(what: string, found: string, wanted: string): void {
  if (found !== wanted) throw new StepFailed(`${what} is "${found}", and should be "${wanted}".`);
}
