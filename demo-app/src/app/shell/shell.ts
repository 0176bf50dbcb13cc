import { Component } from '@angular/core';
import { IsActiveMatchOptions, RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { ModelContextInspector } from 'ngx-model-context/devtools';
import { otherOrigin } from '../partner/other-origin';
import { ScriptBar } from '../script/script-bar';
import { PAGES } from './pages';
import { SupportBadge } from './support-badge';

/** What every page of the shop has round it. */
@Component({
  selector: 'app-shell',
  imports: [
    ModelContextInspector,
    RouterLink,
    RouterLinkActive,
    RouterOutlet,
    ScriptBar,
    SupportBadge,
  ],
  templateUrl: './shell.html',
  styleUrl: './shell.css',
})
export class Shell {
  protected readonly pages = PAGES;
  protected readonly partnerOrigins = [otherOrigin()];
  protected readonly samePath: Partial<IsActiveMatchOptions> = { paths: 'exact' };

  /** What had the focus may have left with the old page. The keyboard then goes on from the new one. */
  protected keepFocus(main: HTMLElement): void {
    if (document.activeElement === document.body) main.focus({ preventScroll: true });
  }
}
