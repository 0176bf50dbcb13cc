import { Injectable } from '@angular/core';
import { Clock, DEADLINES, type Deadlines } from 'ngx-model-context/internal/util';

const SECOND = 1000;
const real = { start: setTimeout.bind(globalThis), stop: clearTimeout.bind(globalThis) };

/** Tests leave requests unflushed, so all of a call's waits for the app share one second. */
@Injectable()
export class TestClock extends Clock {
  override readonly deadlines: Deadlines = {
    ...DEADLINES,
    loading: SECOND,
    call: SECOND,
    control: SECOND,
    debounce: SECOND,
    // What a test starts before its first call is no sign of a page that loads.
    startUp: 0,
    reaction: 0,
  };

  /** A test's fake timers can hasten a wait, and cannot make it hang. */
  protected override startTimer(ms: number, callback: () => void): () => void {
    const stop = (): void => {
      stopFake();
      real.stop(timer);
    };
    const fire = (): void => {
      stop();
      callback();
    };
    const stopFake = super.startTimer(ms, fire);
    const timer = ms <= SECOND ? real.start(fire, ms) : undefined;
    return stop;
  }
}
