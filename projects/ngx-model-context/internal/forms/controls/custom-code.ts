import { CallCode } from 'ngx-model-context/internal/util';

export const CUSTOM_CODE = new CallCode(() => import('./custom'));
