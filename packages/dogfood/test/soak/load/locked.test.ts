import { soakUnderLoad } from '../../support/soak-plan.js';

soakUnderLoad('under the lock', {});
