import { RuleTester } from 'eslint';
import { describe, it } from 'vitest';
import { noSwallowedError } from '../lint/no-swallowed-error.js';

Object.assign(RuleTester, { describe, it });

const caught = (handler) =>
  `async function save() { try { await db.write(); } catch (error) { ${handler} } }`;

new RuleTester().run('no-swallowed-error', noSwallowedError, {
  valid: [
    caught('throw error;'),
    caught('if (isRefusal(error)) return null; throw new Error("No.", { cause: error });'),
    caught('this.logger.error({ err: error }, "No.");'),
    caught('const { message } = error; return { failed: message };'),
    caught('job.reject(error);'),
    'db.write().catch((error) => ({ error }));',
    'try { JSON.parse(text); } catch {}',
  ],
  invalid: [
    caught(''),
    caught('return null;'),
    caught('return { error: "No." };'),
    caught('return last.error;'),
    caught('logger.warn({ err: error }, "No.");'),
    caught('return logger.warn(error);'),
    caught('logger.error("No cause.");'),
    caught('later(() => { throw error; });'),
    'async function read() { try { for await (const row of rows) use(row); } catch {} }',
    'db.write().catch(() => undefined);',
    'db.write().catch((error) => logger.debug(error));',
    'db.write().then(done, function () {});',
    { code: 'try { db.exec(sql); } catch {}', options: [{ synchronous: true }] },
  ].map((each) => ({
    ...(typeof each === 'string' ? { code: each } : each),
    errors: [{ messageId: 'swallowed' }],
  })),
});
