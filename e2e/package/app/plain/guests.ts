import { Component, computed, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';

/** A page that knows nothing of the library, until the generator has run. */
@Component({ selector: 'app-guests', imports: [FormsModule], templateUrl: './guests.html' })
export class Guests {
  name = '';
  readonly search = signal('');
  readonly guests = signal(['Ada', 'Grace']);
  readonly shown = computed(() => this.guests().filter((guest) => guest.includes(this.search())));

  add() {
    this.guests.update((guests) => [...guests, this.name]);
  }

  remove(name: string) {
    this.guests.update((guests) => guests.filter((guest) => guest !== name));
  }
}
