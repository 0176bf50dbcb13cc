import { Component } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { KeepFocus } from './shell/keep-focus';

@Component({
  selector: 'app-root',
  imports: [RouterOutlet],
  hostDirectives: [KeepFocus],
  template: '<router-outlet />',
})
export class App {}
