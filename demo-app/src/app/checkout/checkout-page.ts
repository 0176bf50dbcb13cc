import {
  Component,
  DestroyRef,
  ElementRef,
  Injector,
  afterNextRender,
  computed,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { FormField, FormRoot, TreeValidationResult, form } from '@angular/forms/signals';
import { Router } from '@angular/router';
import { ModelContextService } from 'ngx-model-context';
import { FormTool, respondWith } from 'ngx-model-context/forms';
import { filter, take } from 'rxjs';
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
import { addressOf } from './order-details';
import { OrderDraft } from './order-draft';
import { OrderReview } from './order-review';
import { orderSchema } from './order-schema';
import { reportEntries } from './report-entries';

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
  templateUrl: './checkout-page.html',
})
export class CheckoutPage {
  private readonly kitchen = inject(Kitchen);
  private readonly orderBook = inject(OrderBook);
  private readonly router = inject(Router);
  private readonly script = inject(ScriptPlayer);
  private readonly injector = inject(Injector);
  private readonly formTool = viewChild.required(FormTool);
  private readonly actions = viewChild.required<ElementRef<HTMLElement>>('actions');

  protected readonly draft = inject(OrderDraft);
  protected readonly details = this.draft.details;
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
    this.script.stopped$.pipe(takeUntilDestroyed()).subscribe(() => this.takeBack());
    inject(DestroyRef).onDestroy(() => this.draft.dropAgentsValues());
    inject(ModelContextService)
      .calls$.pipe(
        filter(({ toolName }) => toolName === 'place_order'),
        take(1),
        takeUntilDestroyed(),
      )
      .subscribe(() => reportEntries(this.order));
  }

  protected showActions(): void {
    afterNextRender(() => this.actions().nativeElement.scrollIntoView?.({ block: 'nearest' }), {
      injector: this.injector,
    });
  }

  protected notNow(): void {
    this.script.giveBack();
    this.takeBack();
    this.order.name().focusBoundControl();
  }

  private takeBack(): void {
    this.formTool().undo();
    // After a press of "Place order" the form has nothing to undo, though the kitchen may refuse.
    this.draft.dropAgentsValues();
  }

  private async place(): Promise<TreeValidationResult> {
    const details = this.details();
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
    this.script.ordered(orderNumber);
    respondWith(this.order, {
      orderNumber,
      total: money(total),
      warning: this.orderBook.problem(),
    });

    await this.router
      .navigate(['/orders'], { queryParams: { placed: orderNumber } })
      .catch(() => this.placed.set(order));
    this.draft.clear();
    this.order().reset();
    return undefined;
  }
}
