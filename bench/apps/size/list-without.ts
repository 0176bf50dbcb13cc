import { Component } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { RouterOutlet } from '@angular/router';
import { NEW_APP } from './new-app';

@Component({
  selector: 'app-root',
  imports: [RouterOutlet],
  template: `<table>
      <tr>
        <th>Order</th>
      </tr>
      @for (order of orders; track order) {
        <tr>
          <td>{{ order }}</td>
        </tr>
      }
    </table>
    <router-outlet />`,
})
class App {
  protected readonly orders = ['Soup', 'Salad'];
}

void bootstrapApplication(App, { providers: NEW_APP });
