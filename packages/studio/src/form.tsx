import { mount } from './mount.js';
import { PublicPage } from './public-form/public-page.js';

mount(<PublicPage />);
