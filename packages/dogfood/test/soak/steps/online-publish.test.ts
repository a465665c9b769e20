import { soakOnline } from '../../support/soak-plan.js';

soakOnline('publish');
