import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, setUp } from './set-up.js';

setUp('help-desk');

// The CLI runs in this process, so that signals reach the server.
process.argv.splice(2, 0, 'serve', join(ROOT, 'examples/help-desk/objectsmith.config.ts'));
await import(pathToFileURL(join(ROOT, 'packages/cli/bin/objectsmith.js')).href);
