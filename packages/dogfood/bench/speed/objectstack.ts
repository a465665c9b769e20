import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, type Subject } from './subject.js';
import { fill, MEMBER, OBJECT, OPERATOR, PAGE, ROWS } from './work.js';

const NAME = 'bench_item';

const CONFIG = {
  manifest: {
    id: 'com.bench.speed',
    namespace: 'bench',
    version: '1.0.0',
    type: 'app',
    name: 'Bench',
  },
  objects: [{ ...OBJECT, name: NAME }],
  permissions: [
    { name: 'staff', objects: { [NAME]: { allowRead: true, allowCreate: true, allowEdit: true } } },
  ],
};

/** ObjectStack's `serve` on SQLite, without its console and with its remote calls off. */
export function objectstack(modules: string, node: string): Subject {
  return {
    name: 'ObjectStack',
    install(folder) {
      symlinkSync(modules, join(folder, 'node_modules'));
      writeFileSync(
        join(folder, 'objectstack.config.mjs'),
        `export default ${JSON.stringify(CONFIG)};`,
      );
    },
    command: (folder, port) => ({
      node,
      args: [
        ...['--import', new URL('on-loopback.js', import.meta.url).href],
        join(modules, '@objectstack/cli/bin/run.js'),
        ...['serve', 'objectstack.config.mjs', '--prebuilt', '--no-ui', '--port', String(port)],
      ],
      env: {
        OS_DATABASE_URL: `file:${join(folder, 'data.db')}`,
        OS_AUTH_URL: `http://127.0.0.1:${port}`,
        OS_AUTH_SECRET: 'a benchmark secret that is long enough to be one',
        OS_SECRET_KEY: '0123456789abcdef'.repeat(4),
        OS_CLOUD_URL: 'off',
        OS_MCP_SERVER_ENABLED: 'false',
        OS_TELEMETRY_DB: '0',
      },
    }),
    async setUp(url) {
      const api = `${url}/api/v1`;
      const enter = async (
        way: string,
        account: object,
      ): Promise<{ token: string; user: { id: string } }> =>
        call(`${api}/auth/${way}/email`, '', { name: 'Bench', ...account });
      const { token } = await enter('sign-up', OPERATOR);
      await call(`${api}/auth/admin/create-user`, token, {
        ...MEMBER,
        name: 'Member',
        mustChangePassword: false,
      });
      const sets = await call<{ records: { id: string }[] }>(
        `${api}/data/sys_permission_set?name=staff`,
        token,
      );
      const member = await enter('sign-in', MEMBER);
      await call(`${api}/data/sys_user_permission_set`, token, {
        user_id: member.user.id,
        permission_set_id: sets.records[0]?.id,
      });
      const ids = await fill(ROWS, async (rows) => {
        const { records } = await call<{ records: { id: string }[] }>(
          `${api}/data/${NAME}/createMany`,
          member.token,
          rows,
        );
        return records.map(({ id }) => id);
      });
      return {
        token: member.token,
        ids,
        path: `/api/v1/data/${NAME}`,
        page: (status, sort) => `status=${status}&sort=${sort}&top=${PAGE}&count=false`,
        recordsIn: ({ records }) => records,
      };
    },
  };
}
