import { Component, signal } from '@angular/core';
import { ListTool } from 'ngx-model-context/content';
import { ensure, type Scene, type Side, type Stage, time } from './stage';

const TEMPLATE = `<table toolname="list" tooldescription="Orders.">
  <thead><tr><th>No.</th><th>Customer</th><th>City</th><th>Status</th><th>Total</th></tr></thead>
  <tbody>@for (row of rows(); track row) {
    <tr><td>{{ row }}</td><td>Customer {{ row }}</td><td>Lyon</td><td><span>{{ row ? 'Paid' : status() }}</span></td><td>12.50</td></tr>
  }</tbody></table>`;

class Orders {
  readonly rows = signal<number[]>([]);
  readonly status = signal(0);
}

@Component({ imports: [ListTool], template: TEMPLATE })
class ToolOrders extends Orders {}

@Component({ template: TEMPLATE })
class PlainOrders extends Orders {}

async function mountOrders(stage: Stage, side: Side, count: number) {
  const ref = await stage.mount<Orders>(side === 'library' ? ToolOrders : PlainOrders);
  ref.instance.rows.set(Array.from({ length: count }, (_, index) => index));
  await stage.app.whenStable();
  await stage.service.getTools();
  const change = (): void => {
    ref.instance.status.update((status) => status + 1);
    stage.app.tick();
  };
  return { ref, change };
}

/** Each read follows a change of one cell, and the layout that a frame would make. */
const reading =
  (count: number) =>
  async (stage: Stage, side: Side): Promise<Scene> => {
    const { ref, change } = await mountOrders(stage, side, count);
    const rows = [...document.querySelectorAll<HTMLElement>('tbody tr')].slice(0, 50);
    const call = side === 'library' && (await stage.directCaller('list'));
    const read = async (): Promise<void> => {
      const found = call ? (await call({})).rows : rows.map((row) => row.innerText);
      ensure(found.length === 50, found);
    };
    return {
      end: () => ref.destroy(),
      round: () => (change(), ensure(document.body.offsetHeight, 'no layout'), time(read)),
    };
  };

export const readShortList = reading(50);
export const readLongList = reading(5000);

export async function renderUnreadList(stage: Stage, side: Side): Promise<Scene> {
  const { ref, change } = await mountOrders(stage, side, 5000);
  return { end: () => ref.destroy(), round: () => time(change, 20) };
}
