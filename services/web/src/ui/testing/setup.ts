import { configure } from '@testing-library/dom';
import { messages } from '/locales/en.po?first';
import { i18n } from '../language/i18n';

i18n.loadAndActivate({ locale: 'en', locales: ['en-GB'], messages });
// A wait ends with its condition. The limit only has to outlast a busy machine.
configure({ asyncUtilTimeout: 30_000 });
