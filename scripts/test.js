import { run, setUp } from './set-up.js';

setUp();
run('vitest', ['run', ...process.argv.slice(2)]);
