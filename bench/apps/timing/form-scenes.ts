import type { ComponentRef } from '@angular/core';
import { type Fields, next, PlainFields, ToolFields, ToolRows } from './forms';
import { ensure, type Scene, type Side, type Stage, time } from './stage';

let serial = 0;

export function mountFields(
  stage: Stage,
  side: Side,
  fields: number,
): Promise<ComponentRef<Fields>> {
  Object.assign(next, { name: `form_${++serial}`, fields, isBuiltIn: side === 'built-in' });
  return stage.mount<Fields>(side === 'library' ? ToolFields : PlainFields);
}

export function newValues({ keys }: Fields): Record<string, string> {
  serial++;
  return Object.fromEntries(keys.map((key) => [key, `${key} ${serial}`]));
}

const BUBBLING = { bubbles: true, cancelable: true, composed: true };
const CLICK = ['over', 'enter', 'move', 'down', 'up', 'click', 'out', 'leave'];

/** Does through the DOM what a call does: it enters each value with one key, renders, and clicks. */
function typist(stage: Stage, ref: ComponentRef<Fields>): (values: object) => Promise<unknown> {
  const host: HTMLElement = ref.location.nativeElement;
  const inputs = host.querySelectorAll('input');
  const button = host.querySelector('button')!;
  return async (values) => {
    Object.values(values).forEach((value, index) => {
      const input = inputs[index];
      const key = { ...BUBBLING, key: value.at(-1) };
      input.dispatchEvent(new FocusEvent('focus'));
      input.dispatchEvent(new FocusEvent('focusin', BUBBLING));
      input.dispatchEvent(new KeyboardEvent('keydown', key));
      input.dispatchEvent(new KeyboardEvent('keypress', key));
      input.dispatchEvent(new InputEvent('beforeinput', BUBBLING));
      input.value = value;
      input.dispatchEvent(new InputEvent('input', BUBBLING));
      input.dispatchEvent(new KeyboardEvent('keyup', key));
      input.dispatchEvent(new Event('change', { bubbles: true }));
      input.dispatchEvent(new FocusEvent('blur'));
      input.dispatchEvent(new FocusEvent('focusout', BUBBLING));
    });
    stage.app.tick();
    // A pointer must find the button, which takes a layout.
    const { x, y } = button.getBoundingClientRect();
    document.elementFromPoint(x, y);
    for (const step of CLICK) {
      if (step === 'click') button.click();
      else {
        button.dispatchEvent(new PointerEvent(`pointer${step}`, BUBBLING));
        button.dispatchEvent(new MouseEvent(`mouse${step}`, BUBBLING));
      }
    }
    // The browser's share of a call is a round trip, in which the action ends.
    return stage.host.getTools();
  };
}

/** From the agent's call until it has its answer and the values are in the DOM. */
export async function fillAndSubmit(stage: Stage, side: Side): Promise<Scene> {
  const ref = await mountFields(stage, side, 50);
  const call = side === 'none' ? typist(stage, ref) : await stage.caller(ref.instance.name);
  const once = async (): Promise<void> => {
    const before = ref.instance.submits;
    const answer = await call(newValues(ref.instance));
    stage.app.tick();
    ensure(ref.instance.submits === before + 1, answer);
  };
  return { end: () => ref.destroy(), round: () => time(once, 10) };
}

/** The input event, the render, and the microtasks that follow. */
export async function keystroke(stage: Stage, side: Side): Promise<Scene> {
  const ref = await mountFields(stage, side, 500);
  await stage.service.getTools();
  const input: HTMLInputElement = ref.location.nativeElement.querySelector('input');
  const once = (): void => {
    input.value = `text ${++serial}`;
    input.dispatchEvent(new Event('input', { bubbles: true }));
    stage.app.tick();
    ensure(ref.instance.model()['field0'] === input.value, input.value);
  };
  return { end: () => ref.destroy(), round: () => time(once, 20) };
}

export async function manyFields(stage: Stage, count: number): Promise<Scene> {
  const ref = await mountFields(stage, 'library', count);
  const call = await stage.directCaller(ref.instance.name);
  const once = async (): Promise<void> => ensure((await call(newValues(ref.instance))).ok, count);
  return { end: () => ref.destroy(), round: () => time(once) };
}

export async function manyRows(stage: Stage, count: number): Promise<Scene> {
  Object.assign(next, { name: `form_${++serial}`, fields: count });
  const ref = await stage.mount(ToolRows);
  const call = await stage.directCaller(ref.instance.name);
  const once = async (): Promise<void> => {
    const row = { name: `row ${++serial}`, qty: serial };
    ensure((await call({ rows: Array.from({ length: count }, () => row) })).ok, count);
  };
  return { end: () => ref.destroy(), round: () => time(once) };
}

export async function churnForms(stage: Stage, count: number): Promise<void> {
  for (let done = 0; done < count; done++) {
    const ref = await mountFields(stage, 'library', 5);
    const call = await stage.caller(ref.instance.name);
    ensure((await call(newValues(ref.instance))).ok, done);
    ref.destroy();
  }
  await stage.service.getTools();
}
