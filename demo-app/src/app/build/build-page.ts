import {
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { MoneyPipe } from '../money';
import { PizzaPicture } from '../pizza/art/pizza-picture';
import { Pizza } from '../pizza/pizza';
import { PizzaStore } from '../pizza/pizza-store';
import { ORDER_SCRIPT } from '../script/order-script';
import { ScriptPlayer } from '../script/script-player';
import { BasePicker } from './base-picker';
import { readShareCode, shareLink } from '../pizza/share-link';
import { SetAside } from './set-aside';
import { ToppingPicker } from './topping-picker';

@Component({
  selector: 'app-build-page',
  imports: [BasePicker, MoneyPipe, PizzaPicture, RouterLink, SetAside, ToppingPicker],
  templateUrl: './build-page.html',
  styleUrl: './build-page.css',
})
export class BuildPage {
  private readonly router = inject(Router);
  private readonly stage = viewChild.required<ElementRef<HTMLElement>>('stage');
  /** The pizza as it was when a damaged link came. The message goes with its next change. */
  private readonly keptPizza = signal<Pizza | undefined>(undefined);

  protected readonly store = inject(PizzaStore);
  protected readonly script = inject(ScriptPlayer);
  protected readonly link = computed(() => shareLink(this.store.pizza()));
  protected readonly sharing = signal(false);
  protected readonly damagedLink = computed(() => this.keptPizza() === this.store.pizza());

  constructor() {
    // Not at the first step, or the page would move between the two presses of a double click.
    afterRenderEffect(() => {
      if (this.script.step() === ORDER_SCRIPT[1])
        this.stage().nativeElement.scrollIntoView({ block: 'nearest' });
    });
    inject(ActivatedRoute)
      .queryParamMap.pipe(takeUntilDestroyed())
      .subscribe((params) => {
        const code = params.get('pizza');
        if (code !== null) this.openShared(code);
      });
  }

  private openShared(code: string): void {
    const pizza = readShareCode(code);
    if (pizza) this.store.switchTo(pizza);
    else this.keptPizza.set(this.store.pizza());
    // Left in the address, the link would undo later changes whenever the user came back to it.
    void this.router.navigate([], { replaceUrl: true });
  }
}
