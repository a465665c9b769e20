import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createClient } from '@objectsmith/client';
import type { JsonObject } from '@objectsmith/spec';
import type { Command } from './program.js';
import type { Subject } from './subject.js';
import { FIELDS, fill, MEMBER, OBJECT, OPERATOR, PAGE, ROWS } from './work.js';

const BIN = fileURLToPath(new URL('../../../cli/bin/objectsmith.js', import.meta.url));

interface Variant extends Pick<Subject, 'name' | 'nodes' | 'only' | 'stream'> {
  env?: Record<string, string>;
  rows?: number;
  moreObjects?: number;
  /** More keys for the member's permission set. */
  restrictions?: JsonObject;
}

/** `objectsmith serve` on a port, for `OPERATOR` to sign in to. */
export function serveCommand(port: number, env: Command['env'] = {}): Command {
  return {
    args: [BIN, 'serve'],
    env: {
      OS_PORT: String(port),
      OS_ADMIN_EMAIL: OPERATOR.email,
      OS_ADMIN_PASSWORD: OPERATOR.password,
      ...env,
    },
  };
}

/** The `objectsmith serve` command with its default settings, the request log included. */
export function objectsmith(variant: Variant): Subject {
  const { env, rows = ROWS, moreObjects = 0, restrictions, ...subject } = variant;
  const others = Array.from({ length: moreObjects }, (_, at) => ({
    name: `other_${at}`,
    fields: FIELDS,
  }));
  const objects = [OBJECT, ...others];
  const work = { allowRead: true, allowCreate: true, allowEdit: true };
  const staff = {
    name: 'staff',
    objects: Object.fromEntries(objects.map(({ name }) => [name, work])),
    ...restrictions,
  };
  const manifest = { id: 'com.bench.speed', version: '1.0.0', objects, permissions: [staff] };
  return {
    ...subject,
    install: (folder) => writeFileSync(join(folder, 'objectsmith.json'), JSON.stringify(manifest)),
    command: (_folder, port) => serveCommand(port, env),
    async setUp(url) {
      const operator = createClient({ url });
      await operator.signIn(OPERATOR.email, OPERATOR.password);
      const { user } = await operator.api.createUser({ body: MEMBER });
      await operator
        .records('sys_user_permission_set')
        .create({ user_id: user.id, permission_set: staff.name });
      const { token } = await createClient({ url }).signIn(MEMBER.email, MEMBER.password);
      const store = async (batch: JsonObject[]): Promise<string[]> =>
        (await operator.records(OBJECT.name).createMany(batch)).map(({ id }) => id);
      return {
        token: token ?? '',
        ids: await fill(rows, store),
        path: `/api/v1/data/${OBJECT.name}`,
        page: (status, sort) => `status=${status}&sort=${sort}&top=${PAGE}&count=false`,
        recordsIn: ({ records }) => records,
      };
    },
  };
}
