import { Component, inject } from '@angular/core';
import { Router } from '@angular/router';
import { ModelContextService } from 'ngx-model-context';

@Component({
  selector: 'app-cart',
  template: '<h2>Cart</h2> <button (click)="likes = likes + 1">Likes: {{ likes }}</button>',
})
export class Cart {
  likes = 0;

  constructor() {
    inject(ModelContextService).registerTool({
      name: 'leave_cart',
      description: 'Goes back to the shop.',
      execute: async () => ({ left: await inject(Router).navigateByUrl('/') }),
    });
  }
}
