import {
  ApplicationRef,
  Component,
  ElementRef,
  Injector,
  afterEveryRender,
  afterNextRender,
  computed,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { FormField, FormRoot, TreeValidationResult, form } from '@angular/forms/signals';
import { Router } from '@angular/router';
import { FormTool, respondWith } from 'ngx-model-context/forms';
import { MoneyPipe, money } from '../money';
import { OrderBook } from '../orders/order-book';
import { OrderReceipt } from '../orders/order-receipt';
import { Order } from '../orders/saved-orders';
import { PizzaStore } from '../pizza/pizza-store';
import { ScriptPlayer } from '../script/script-player';
import { DELIVERY_FEE, billFor } from './bill';
import { BillCard } from './bill-card';
import { ExtrasEditor } from './extras-editor';
import { FieldError } from './field-error';
import { Kitchen } from './kitchen';
import { clearKitchenErrorsOnChange } from './kitchen-errors';
import { addressOf, blankDetails } from './order-details';
import { OrderDraft, markEntries } from './order-draft';
import { OrderReview } from './order-review';
import { orderSchema } from './order-schema';

@Component({
  selector: 'app-checkout-page',
  imports: [
    BillCard,
    ExtrasEditor,
    FieldError,
    FormField,
    FormRoot,
    FormTool,
    MoneyPipe,
    OrderReceipt,
    OrderReview,
  ],
  host: { '(window:pagehide)': 'unload()' },
  templateUrl: './checkout-page.html',
})
export class CheckoutPage {
  private readonly kitchen = inject(Kitchen);
  private readonly orderBook = inject(OrderBook);
  private readonly router = inject(Router);
  private readonly script = inject(ScriptPlayer);
  private readonly injector = inject(Injector);
  private readonly app = inject(ApplicationRef);
  private readonly element: HTMLElement = inject(ElementRef).nativeElement;
  private readonly draft = inject(OrderDraft).details;
  private readonly formTool = viewChild.required(FormTool);
  private readonly actions = viewChild.required<ElementRef<HTMLElement>>('actions');

  /** The script orders on a blank form, and the user's draft waits for it to end. */
  private isScripts = this.script.isUnderWay();

  protected readonly details = signal(this.isScripts ? blankDetails() : this.draft());
  protected readonly hasAgentsValues = signal(false);
  protected readonly pizza = inject(PizzaStore).pizza;
  protected readonly deliveryFee = DELIVERY_FEE;
  /** The order to confirm here, when Orders cannot be loaded. */
  protected readonly placed = signal<Order | undefined>(undefined);

  protected readonly order = form(this.details, orderSchema, {
    submission: {
      action: () => this.place(),
      onInvalid: (order) => order().errorSummary()[0]?.fieldTree().focusBoundControl(),
    },
  });

  protected readonly bill = computed(() =>
    billFor(this.pizza(), this.details(), this.kitchen.discountFor(this.details().promoCode)),
  );

  constructor() {
    clearKitchenErrorsOnChange(this.order.extras);
    this.script.stopped$.pipe(takeUntilDestroyed()).subscribe(() => {
      this.takeBack();
      this.showDraft();
    });
    markEntries(this.order);
    afterEveryRender({ read: () => this.keepDraft() });
  }

  /** Takes an agent's values out of the form, and keeps the rest for the next visit. */
  takeBack(): void {
    this.formTool().undo();
    this.keepDraft();
  }

  /** The draft must be stored before the document goes, with no render to come. */
  protected unload(): void {
    this.takeBack();
    this.app.tick();
  }

  protected showActions(): void {
    afterNextRender(
      () => {
        const actions = this.actions().nativeElement;
        // The buttons come last, for a window that is too low for the review as well.
        for (const part of [actions, actions.lastElementChild!])
          part.scrollIntoView?.({ block: 'nearest' });
      },
      { injector: this.injector },
    );
  }

  protected notNow(): void {
    this.script.giveBack();
    this.takeBack();
    this.order.name().focusBoundControl();
  }

  private showDraft(): void {
    this.isScripts = false;
    this.order().reset(this.draft());
    markEntries(this.order);
  }

  private keepDraft(): void {
    const isMarked = this.element.querySelector('.tool-field-filled') !== null;
    this.hasAgentsValues.set(this.formTool().active() || isMarked);
    const isUsers = !this.isScripts && !this.hasAgentsValues();
    if (isUsers && !this.order().submitting()) this.draft.set(this.details());
  }

  private async place(): Promise<TreeValidationResult> {
    const details = this.details();
    // The user may press Stop while the kitchen is asked.
    const { isScripts } = this;
    const { lines, discount, total } = this.bill();

    const answer = await this.kitchen.take(details);
    if ('problem' in answer) {
      const { problem, about } = answer;
      const fieldTree =
        typeof about === 'number' ? this.order.extras[about]?.quantity : this.order[about];
      // On a phone the field is out of sight from the button.
      fieldTree?.().focusBoundControl();
      return { kind: 'kitchen', message: problem, fieldTree };
    }

    const { orderNumber } = answer;
    const order: Order = {
      orderNumber,
      placedAt: new Date().toISOString(),
      date: details.date,
      name: details.name.trim(),
      address: addressOf(details),
      items: lines.map(({ label }) => label),
      total,
      discount,
      cancelled: false,
    };
    this.orderBook.add(order);
    if (isScripts) this.script.ordered(orderNumber);
    respondWith(this.order, {
      orderNumber,
      total: money(total),
      warning: this.orderBook.problem(),
    });

    await this.router
      .navigate(['/orders'], { queryParams: { placed: orderNumber } })
      .catch(() => this.placed.set(order));
    if (!isScripts) this.draft.set(blankDetails());
    this.showDraft();
    return undefined;
  }
}
