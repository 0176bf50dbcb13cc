import { kit } from '../../forms/harness/app';
import { retry } from 'rxjs';
import { appOf, injectSend } from './clients';

Object.assign(kit, { appOf, injectSend, retry });

export { start } from '../../forms/harness/browser';
