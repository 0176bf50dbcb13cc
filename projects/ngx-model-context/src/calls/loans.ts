import {
  ApplicationInitStatus,
  ApplicationRef,
  ChangeDetectorRef,
  DestroyRef,
  DOCUMENT,
  effect,
  ElementRef,
  ErrorHandler,
  NgZone,
  PendingTasks,
  runInInjectionContext,
  untracked,
} from '@angular/core';
import { take } from 'rxjs';
import { ToolError } from '../types/tool-error';
import { TOOL_CONFIRMATION } from './confirm/confirmation-token';
import { SCHEMA_WRITER } from './schema-writer-token';
import { TOOL_INTERCEPTORS } from './interceptors-token';

/**
 * What the lazy runtime uses of Angular, RxJS and the eager code. It is handed over, since an
 * import would make the bundler split Angular into a chunk of its own, at every visitor's cost.
 */
export const LOANS = {
  ApplicationInitStatus,
  ApplicationRef,
  ChangeDetectorRef,
  DestroyRef,
  DOCUMENT,
  effect,
  ElementRef,
  ErrorHandler,
  NgZone,
  PendingTasks,
  runInInjectionContext,
  SCHEMA_WRITER,
  take,
  TOOL_CONFIRMATION,
  TOOL_INTERCEPTORS,
  ToolError,
  untracked,
};

export type Loans = typeof LOANS;
