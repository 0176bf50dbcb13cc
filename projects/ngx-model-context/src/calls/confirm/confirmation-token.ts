import { InjectionToken } from '@angular/core';
import type { ToolConfirmation } from '../../types/confirmation';

export const TOOL_CONFIRMATION = /* @__PURE__ */ new InjectionToken<ToolConfirmation>(
  typeof ngDevMode !== 'undefined' && ngDevMode ? 'confirm' : '',
);
