import { CallCode } from 'ngx-model-context/internal/page';

export const CUSTOM_CODE = new CallCode(() => import('./custom/index'));
