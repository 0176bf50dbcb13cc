import { Location } from '@angular/common';
import { inject, Injectable } from '@angular/core';
import { Consent, PageUrl, type Question } from 'ngx-model-context/internal/util';
import { MemoryHost } from './memory-host';

/** In a unit test the router does not write to the window's URL. */
@Injectable()
export class TestUrl extends PageUrl {
  // A test may have replaced `Location` with a stub that has only `back()`.
  private readonly location: Partial<Location> = inject(Location);

  override read(): string {
    return this.location.path?.().split('#')[0] ?? '';
  }

  override onWrite(listener: () => void): void {
    this.location.onUrlChange?.(listener);
  }
}

/** The answer that the test plays, else that of the app's `withConfirmation`, else no. */
@Injectable()
export class TestConsent extends Consent {
  private readonly host = inject(MemoryHost);

  override ask({ callSignal, askTheAppsWay }: Question): unknown {
    return this.host.answers.get(callSignal) ?? askTheAppsWay?.() ?? false;
  }
}
