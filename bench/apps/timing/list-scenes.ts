import { Component, signal, type Type } from '@angular/core';
import { ListTool, TextTool } from 'ngx-model-context/content';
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

@Component({
  imports: [ListTool],
  template: `<table
    toolname="list"
    tooldescription="Orders."
    toolRowActions="act"
    [toolTotal]="rows().length"
  >
    <thead>
      <tr>
        <th>Customer</th>
        <th>Status</th>
        <th></th>
      </tr>
    </thead>
    <tbody>
      @for (row of rows(); track row) {
        <tr>
          <td>Customer {{ row }}</td>
          <td>{{ row ? 'Paid' : status() }}</td>
          <td><button>Edit</button><button>Delete</button></td>
        </tr>
      }
    </tbody>
  </table>`,
})
class OrdersWithButtons extends Orders {}

@Component({
  imports: [ListTool],
  template: `<table toolname="list" tooldescription="Figures." toolTotal="10">
    <thead>
      <tr>
        @for (column of rows(); track column) {
          <th>C{{ column }}</th>
        }
      </tr>
    </thead>
    <tbody>
      @for (row of [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]; track row) {
        <tr>
          @for (column of rows(); track column) {
            <td>{{ row || column ? 7 : status() }}</td>
          }
        </tr>
      }
    </tbody>
  </table>`,
})
class WideTable extends Orders {}

@Component({
  imports: [TextTool],
  template: `<article toolText toolname="list" tooldescription="A text.">
    <h1>{{ status() }}</h1>
    @for (row of rows(); track row) {
      <p>{{ paragraph }}</p>
    }
  </article>`,
})
class LongText extends Orders {
  readonly paragraph = 'clay '.repeat(200);
}

async function mountOrders(stage: Stage, type: Type<Orders>, count: number) {
  const ref = await stage.mount(type);
  ref.instance.rows.set(Array.from({ length: count }, (_, index) => index));
  await stage.app.whenStable();
  await stage.service.getTools();
  const change = (): void => {
    ref.instance.status.update((status) => status + 1);
    stage.app.tick();
  };
  return { ref, change };
}

/** Each round follows a change of one cell, and the layout that a frame would make. */
const reading =
  (type: Type<Orders>, { toTheEnd }: { toTheEnd: boolean }) =>
  async (stage: Stage, count: number): Promise<Scene> => {
    const { ref, change } = await mountOrders(stage, type, count);
    const call = await stage.directCaller('list');
    const read = async (): Promise<void> => {
      let answer = await call({});
      while (toTheEnd && answer.next) answer = await call({ from: answer.next });
      ensure(answer.ok && !answer.partial && (answer.text ?? answer.rows).length, answer);
    };
    return {
      end: () => ref.destroy(),
      round: () => (change(), ensure(document.body.offsetHeight, 'no layout'), time(read)),
    };
  };

export const readFirstRows = reading(ToolOrders, { toTheEnd: false });
export const readAllRows = reading(OrdersWithButtons, { toTheEnd: true });
export const readColumns = reading(WideTable, { toTheEnd: true });
export const readText = reading(LongText, { toTheEnd: true });

export async function renderUnreadList(stage: Stage, side: Side): Promise<Scene> {
  const { ref, change } = await mountOrders(
    stage,
    side === 'library' ? ToolOrders : PlainOrders,
    5000,
  );
  return { end: () => ref.destroy(), round: () => time(change, 20) };
}
