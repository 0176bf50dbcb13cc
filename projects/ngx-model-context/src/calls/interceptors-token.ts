import { InjectionToken } from '@angular/core';
import type { ToolInterceptor } from '../types/interceptor';

export const TOOL_INTERCEPTORS = /* @__PURE__ */ new InjectionToken<(readonly ToolInterceptor[])[]>(
  typeof ngDevMode !== 'undefined' && ngDevMode ? 'interceptors' : '',
);
