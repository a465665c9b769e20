import { ONLINE } from '../../support/online.js';
import { soakUnderLoad } from '../../support/soak-plan.js';

soakUnderLoad('online', ONLINE);
