import { ApplicationRef, Component, type DoCheck, inject, NgZone } from '@angular/core';
import { RouterLink, RouterOutlet } from '@angular/router';
import { Cart } from './cart';

@Component({
  selector: 'app-shop',
  imports: [RouterLink, RouterOutlet],
  template: `
    <p>{{ cart.count() }} in the cart</p>
    <a routerLink="/orders">Orders</a>
    <router-outlet />
  `,
})
export class Shop implements DoCheck {
  protected readonly cart = inject(Cart);
  private readonly probe = { checks: 0, app: inject(ApplicationRef), zone: inject(NgZone) };

  constructor() {
    Object.assign(globalThis, { probe: this.probe });
  }

  ngDoCheck() {
    this.probe.checks++;
  }
}
