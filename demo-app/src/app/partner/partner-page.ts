import { Component, inject, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { DomSanitizer } from '@angular/platform-browser';
import { ModelContextService, ToolInfo } from 'ngx-model-context';
import { switchMap } from 'rxjs';
import { otherOrigin } from './other-origin';

type Reservation =
  { ok?: undefined; reserved: string; left: number } | { ok: false; message: string };

@Component({
  selector: 'app-partner-page',
  templateUrl: './partner-page.html',
  host: { '(window:message)': 'onMessage($event)' },
  styles: `
    iframe {
      width: 100%;
      height: 25rem;
      padding: 0;
    }
  `,
})
export default class PartnerPage {
  private readonly modelContext = inject(ModelContextService);

  protected readonly origin = otherOrigin();
  // Safe to trust: the host is one of two constants, and nothing else comes from the address.
  protected readonly frameUrl = inject(DomSanitizer).bypassSecurityTrustResourceUrl(
    `${this.origin}/gelateria`,
  );
  /** It stands for as long as `left` is the number of pistachio scoops. */
  protected readonly answer = signal<{ failed: boolean; text: string; left: number } | undefined>(
    undefined,
  );

  protected readonly sharedTools = toSignal(
    this.modelContext.tools$.pipe(
      switchMap(async () => {
        const tools = await this.modelContext.getTools({ fromOrigins: [this.origin] });
        return tools.filter(({ origin }) => origin === this.origin);
      }),
    ),
    { initialValue: [] },
  );

  protected async reservePistachio(tool: ToolInfo): Promise<void> {
    const answer = (await this.modelContext.executeTool(tool, {
      flavour: 'Pistachio',
    })) as Reservation;
    this.answer.set(
      answer.ok === false
        ? { failed: true, text: answer.message, left: 0 }
        : {
            failed: false,
            text: `${answer.reserved} is reserved. Scoops left: ${answer.left}.`,
            left: answer.left,
          },
    );
  }

  protected onMessage({ origin, data }: MessageEvent): void {
    const left: unknown = origin === this.origin ? data?.scoops?.Pistachio : undefined;
    if (left !== undefined && left !== this.answer()?.left) this.answer.set(undefined);
  }
}
