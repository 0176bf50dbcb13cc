import { HttpClient, provideHttpClient } from '@angular/common/http';
import { HttpTestingController, provideHttpClientTesting } from '@angular/common/http/testing';
import { Component, computed, inject, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { FormsModule } from '@angular/forms';
import { ButtonTool } from 'ngx-model-context/buttons';
import { ListTool, TextTool } from 'ngx-model-context/content';
import { provideModelContextTesting, TestAgent } from 'ngx-model-context/testing';

const NAMES = ['Grace', 'Ada', 'Alan'];

@Component({
  imports: [FormsModule, ButtonTool, ListTool, TextTool],
  template: `
    <label toolFilter="list_users">Search <input name="text" [(ngModel)]="text" /></label>
    <table toolname="list_users" tooldescription="Lists users." toolRowActions="act_on_user">
      <thead>
        <tr>
          <th [attr.aria-sort]="isSorted() ? 'ascending' : 'none'">
            <button (click)="isSorted.set(true)">Name</button>
          </th>
          <th toolIgnore>Salary</th>
          <th>Do</th>
        </tr>
      </thead>
      <tbody>
        @for (name of shown(); track name) {
          <tr>
            <td>{{ name }}<span hidden>hidden</span></td>
            <td>900</td>
            <td><button (click)="doomed.set(name)">Delete</button></td>
          </tr>
        }
      </tbody>
    </table>
    <ul toolList toolname="list_numbers" tooldescription="Lists numbers.">
      @for (number of numbers; track number) {
        <li>No. {{ number }}</li>
      }
    </ul>
    <section toolText toolname="read_team" tooldescription="Reads the team's figures.">
      <h2>Team</h2>
      <p>{{ names().length }} members</p>
      <p aria-hidden="true">hidden</p>
    </section>
    <button
      toolname="team_menu"
      tooldescription="The team's menu."
      toolMenu
      aria-haspopup="menu"
      [attr.aria-expanded]="isMenuOpen()"
      (click)="isMenuOpen.set(!isMenuOpen())"
    >
      More
    </button>
    @if (isMenuOpen()) {
      <div role="menu">
        <button role="menuitem" (click)="names.set([]); isMenuOpen.set(false)">Disband</button>
        <button role="menuitem" disabled>Merge</button>
      </div>
    }
    @if (doomed(); as name) {
      <div role="alertdialog" aria-modal="true" aria-label="Delete this user?">
        <button id="keep" (click)="doomed.set('')">Keep</button>
        <button id="yes" (click)="remove(name)">Yes</button>
      </div>
    }
  `,
})
class Team {
  readonly http = inject(HttpClient);
  readonly names = signal(NAMES);
  readonly numbers = Array.from({ length: 60 }, (_, index) => index + 1);
  readonly text = signal('');
  readonly isSorted = signal(false);
  readonly isMenuOpen = signal(false);
  readonly doomed = signal('');
  readonly shown = computed(() => {
    const found = this.names().filter((name) => name.includes(this.text()));
    return this.isSorted() ? found.sort() : found;
  });

  remove(name: string) {
    this.doomed.set('');
    this.http
      .delete(`/users/${name}`)
      .subscribe(() => this.names.update((names) => names.filter((each) => each !== name)));
  }
}

function open() {
  TestBed.configureTestingModule({
    providers: [provideModelContextTesting(), provideHttpClient(), provideHttpClientTesting()],
  });
  const team = TestBed.createComponent(Team).componentInstance;
  const agent = TestBed.inject(TestAgent);
  const call = (name: string, input?: object): Promise<any> => agent.call(name, input);
  const names = async (input?: object) =>
    (await call('list_users', input)).rows.map((row) => row.item);
  return { team, call, names };
}

describe('under TestAgent', () => {
  it('a table gives what a person sees', async () => {
    expect(await open().call('list_users')).toEqual({
      ok: true,
      from: 1,
      total: 3,
      rows: NAMES.map((Name) => ({
        cells: { Name, Do: 'Delete' },
        item: Name,
        buttons: ['Delete'],
      })),
    });
  });

  it('a table is searched and sorted', async () => {
    const { team, names } = open();
    expect(await names({ sort: { column: 'Name', direction: 'ascending' } })).toEqual([
      'Ada',
      'Alan',
      'Grace',
    ]);
    expect(await names({ filter: { text: 'Al' } })).toEqual(['Alan']);
    expect(team.text()).toBe('Al');
  });

  it('a long list goes on from next', async () => {
    const { call } = open();
    const first = await call('list_numbers');
    const rest = await call('list_numbers', { from: first.next });
    expect([first.rows.length, rest.rows.length, rest.next]).toEqual([50, 10, undefined]);
    expect(rest.rows[0]).toEqual({ text: 'No. 51' });
  });

  it('a text is read', async () => {
    expect((await open().call('read_team')).text).toMatch(/^\W*Team\s+3 members$/);
  });

  it('a menu is listed, closed and used', async () => {
    const { team, call } = open();
    expect(await call('team_menu')).toEqual({ ok: true, actions: ['Disband'] });
    expect(team.isMenuOpen()).toBe(false);
    expect((await call('team_menu', { action: 'Merge' })).ok).toBe(false);
    expect((await call('team_menu', { action: 'disband' })).ok).toBe(true);
    expect(team.names()).toEqual([]);
  });

  it.each([
    ['yes', 'Yes', ['Grace', 'Alan']],
    ['keep', 'Keep', NAMES],
  ])("the user answers the app's dialog with %s", async (id, pressed, left) => {
    const { call, names } = open();
    const asked = await call('act_on_user', { item: 'Ada', action: 'Delete' });
    expect(asked).toMatchObject({
      code: 'awaiting_user',
      page: { dialog: { title: 'Delete this user?', buttons: ['Keep', 'Yes'] } },
    });
    expect((await call('list_users')).code).toBe('not_writable');

    document.getElementById(id)!.click();
    for (const request of TestBed.inject(HttpTestingController).match('/users/Ada')) {
      request.flush(null);
    }
    expect(await call('get_outcome', { id: asked.id })).toMatchObject({ ok: true, pressed });
    expect(await names()).toEqual(left);
  });
});
