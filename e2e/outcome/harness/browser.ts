import { kit } from '../../harness/page/app';
import { retry } from 'rxjs';
import { appOf, injectSend } from './clients';

Object.assign(kit, { appOf, injectSend, retry });

export { start } from '../../harness/page/browser';
