import { Component } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { FormControl, FormGroup, FormsModule, ReactiveFormsModule } from '@angular/forms';
import { provideRouter } from '@angular/router';
import { ButtonTool } from 'ngx-model-context/buttons';
import { ListTool } from 'ngx-model-context/content';
import { ReactiveFormTool } from 'ngx-model-context/reactive-forms';
import { provideNavigationTool } from 'ngx-model-context/router';
import { provideModelContextTesting, TestAgent } from 'ngx-model-context/testing';

const TOOLS = [ButtonTool, ListTool, ReactiveFormTool];
const PAGES = [{ name: 'user', path: '/users/:id', description: 'A user' }];

async function open(template: string, { tools = TOOLS, pages = PAGES } = {}) {
  TestBed.resetTestingModule().configureTestingModule({
    providers: [
      provideModelContextTesting(),
      provideRouter([{ path: ':a', children: [{ path: '**', children: [] }] }]),
      provideNavigationTool(pages),
    ],
  });
  const imports = [FormsModule, ReactiveFormsModule, ...tools];
  const page = class {
    form = new FormGroup({
      name: new FormControl(''),
      pin: new FormControl(''),
      id: new FormControl(1),
    });
    rows = [{ name: 'Ada' }, { name: 'Grace' }, { name: 'Alan' }];
  };
  TestBed.createComponent(Component({ template, imports })(page));
  return TestBed.inject(TestAgent);
}

const gapsOf = async (...page: Parameters<typeof open>) => (await open(...page)).coverage();

const FORM = '[formGroup]="form" toolname="edit" tooldescription="Edits."';
const NAME = '<label>Name <input formControlName="name" /></label>';
const LIST = 'toolname="list_users" tooldescription="Lists."';
const table = (attributes: string, cell = '') =>
  `<h2>Users</h2><table ${attributes}><thead><tr><th aria-sort="none"><button>Name</button></th><th></th></tr></thead>
   <tbody>@for (row of rows; track row) { <tr><td>{{ row.name }}</td><td>${cell}</td></tr> }</tbody></table>`;

// The first look compiles the code that reads lists.
jest.setTimeout(30_000);

beforeEach(() => jest.spyOn(console, 'warn').mockImplementation());
afterEach(() => jest.restoreAllMocks());

describe('TestAgent.coverage()', () => {
  it.each([
    [
      'form',
      'Profile',
      `<form [formGroup]="form" HERE><h2>Profile</h2>${NAME}<button>Save</button></form>`,
    ],
    ['form', 'Name', `<div [formGroup]="form" HERE>${NAME}<button toolSubmit>Save</button></div>`],
    [
      'field',
      'edit.pin',
      `<form ${FORM}>${NAME}<input type="password" formControlName="pin" HERE /></form>`,
    ],
    [
      'field',
      'Size',
      `<form ${FORM}><fieldset><legend>Size</legend><p><input type="radio" value="s" HERE /><input type="radio" value="l" HERE /></p></fieldset></form>`,
    ],
    ['form', 'Sign in', '<form aria-label="Sign in" HERE><input type="password" /></form>'],
    [
      'list',
      'Sorting list_users by Role',
      table(LIST).replace('<th></th>', '<th (click)="rows.reverse()" HERE>Role</th>'),
    ],
    ['iframe', 'Map', '<iframe title="Map" HERE></iframe>'],
    ['field', '<input>', `<form ${FORM}>${NAME}<input HERE /></form>`],
    ['field', 'Dark mode', '<label HERE><input type="checkbox" /> Dark mode</label>'],
    ['field', 'Search', `<input type="search" aria-label="Search" HERE />${table(LIST)}`],
    ['list', 'Users', table('HERE', '<button>Delete</button>')],
    [
      'list',
      'Team',
      '<h2>Team</h2><div HERE>@for (row of rows; track row) { <p>{{ row.name }}</p> }</div>',
    ],
    [
      'button',
      'Edit, Delete',
      table(`${LIST} HERE`, '<button>Edit</button><button>Delete</button>'),
    ],
    ['button', 'Keep', `<div ${FORM}>${NAME}<button type="button" HERE>Keep</button></div>`],
    ['button', 'More', '<button aria-haspopup="menu" HERE>More</button>'],
    ['button', 'Star', '@for (row of rows; track row) { <span role="button" HERE>Star</span> }'],
    ['button', '"{{ 1 }}" <b>', '<button HERE><i ngNonBindable>"{{ 1 }}" &lt;b></i></button>'],
  ])('finds the %s %s, and its attributes close the gap', async (kind, name, template) => {
    const gaps = await gapsOf(template.replaceAll('HERE', ''));
    expect(gaps).toMatchObject([{ kind, name }]);
    expect(await gapsOf(template.replaceAll('HERE', gaps[0].add))).toEqual([]);
  });

  it('gives one entry for a form in each row, with a name that differs for each', async () => {
    const template =
      '@for (row of rows; track row) { <form HERE><input name="note" ngModel /></form> }';
    const gaps = await gapsOf(template.replace('HERE', ''));
    expect(gaps).toMatchObject([{ kind: 'form', name: 'note' }]);
    const agent = await open(template.replace('HERE', gaps[0].add));
    expect((await agent.listTools()).map(({ name }) => name)).toEqual([
      'fill_note_0',
      'fill_note_1',
      'fill_note_2',
      'open_page',
    ]);
  });

  it("puts the page's own gaps first, and the frame's last", async () => {
    const template = `<header><form aria-label="Search"><input name="q" /></form></header>
      <main><a href="/teams">Teams</a><button>Export</button>${table('')}</main>`;
    expect((await gapsOf(template)).map(({ name }) => name)).toEqual([
      'Users',
      'Export',
      '/teams',
      'Search',
    ]);
  });

  it.each([
    [['Save', 'Cancel'], 'Save'],
    [['Weiter so', 'Abbrechen'], 'Weiter so'],
    [['Zapisz', 'Anuluj'], 'Zapisz, Anuluj'],
  ])('of %s, asks for toolSubmit on %s', async (labels, name) => {
    const buttons = labels.map((label) => `<button type="button">${label}</button>`).join('');
    const gaps = await gapsOf(`<div role="dialog"><div ${FORM}>${NAME}</div>${buttons}</div>`);
    expect(gaps.filter(({ add }) => add.startsWith('toolSubmit'))).toMatchObject([{ name }]);
  });

  it('advises no press that nobody is asked about', async () => {
    const gaps = await gapsOf(`${table('', '<button>Delete</button>')}<button>Wipe</button>`);
    expect(gaps.map(({ add }) => add.split(' ').at(-1))).toEqual(['toolRowConfirm', 'toolConfirm']);
  });

  it.each([
    ['Call it for me', 'press_call_it_for_me'],
    ['Send this invoice to the accountant', 'press_send_this_invoice'],
  ])('names the button "%s" %s', async (label, name) => {
    expect((await gapsOf(`<button>${label}</button>`))[0].add).toContain(`toolname="${name}"`);
  });

  it('gives the line that exposes a field, and where it goes', async () => {
    const template = `<form ${FORM} HERE>${NAME}<input type="password" formControlName="pin" /></form>`;
    const [{ fix }] = await gapsOf(template.replace('HERE', ''));
    expect(await gapsOf(template.replace('HERE', fix.split('on the form: ')[1]))).toEqual([]);
  });

  it('gives one page for the links to many records', async () => {
    const links = `<a href="/users/7">Ada</a> <a href="/teams/1">Red</a> <a href="/teams/2?tab=a">Blue</a>
      <a href="https://example.com/teams">Away</a> <a href="#top">Top</a> <a href="/terms.pdf">Terms</a>`;
    expect(await gapsOf(links)).toMatchObject([
      { kind: 'link', add: "{ name: 'teams_id', path: '/teams/:id', description: 'teams id' }" },
    ]);
    const pages = [...PAGES, { name: 'teams', path: '/teams/:id', description: 'teams' }];
    expect(await gapsOf(links, { pages })).toEqual([]);
  });

  it('names the import where attributes have no directive', async () => {
    const template = `<form ${FORM}>${NAME}</form>${table(LIST)}<button toolname="go" tooldescription="Goes.">Go</button>`;
    expect((await gapsOf(template, { tools: [] })).map(({ fix }) => fix.split(' ')[1])).toEqual([
      'ReactiveFormTool',
      'ListTool',
      'ButtonTool',
    ]);
  });

  it('lists a field just where the schema lacks it', async () => {
    const agent = await open(
      `<form ${FORM}>${NAME}<input formControlName="pin" readonly /><input aria-label="Note" /></form>`,
    );
    const [{ inputSchema }] = await agent.listTools();
    expect(Object.keys(inputSchema['properties']!)).toEqual(['name', 'note']);
    expect(await agent.coverage()).toMatchObject([
      { name: 'edit.pin', reason: 'Its control is read-only.' },
    ]);
  });

  it("tells of a pager that the list's tool cannot turn", async () => {
    const pager = '<div class="pagination"><button>1</button><button HERE>Next</button></div>';
    const agent = await open(table(LIST) + pager.replace('HERE', ''));
    expect(await agent.call('list_users')).toMatchObject({ partial: true });
    const gaps = await agent.coverage();
    expect(gaps).toMatchObject([{ name: 'The other rows of list_users' }]);
    expect(await gapsOf(table(LIST) + pager.replace('HERE', gaps[0].add))).toEqual([]);
  });

  it('tells of a count that is past the rows that can be reached', async () => {
    const agent = await open(table(`${LIST} [toolTotal]="40"`));
    // Until a call has gone to the end, more rows might load there.
    expect(await agent.call('list_users', { from: 4 })).toMatchObject({ partial: true });
    expect(await agent.coverage()).toMatchObject([
      { name: 'The other rows of list_users', add: 'toolMore="list_users"' },
    ]);
  });

  it('tells of a toolFilter that names no list, and not of one without a name in its list', async () => {
    const box = '<input aria-label="Search" toolFilter="list_user" />';
    expect(await gapsOf(box + table(LIST))).toMatchObject([{ add: 'toolFilter="list_users"' }]);
    const wrapper = `<div toolList ${LIST}><input aria-label="Search" toolFilter />${table('')}</div>`;
    expect(await gapsOf(wrapper)).toEqual([]);
  });

  it('tells of a toolFilter that holds no control', async () => {
    expect(await gapsOf(`<p toolFilter="list_users">All users</p>${table(LIST)}`)).toMatchObject([
      { name: 'toolFilter="list_users"', reason: 'It holds no control that its list can set.' },
    ]);
  });

  it.each([
    '<div toolIgnore><button>Sign out</button><a href="/admin">Admin</a></div>',
    '<div hidden><button>Later</button></div><input disabled />',
    '<button>Behind</button><div role="dialog" aria-modal="true">Delete this? <button>Yes</button></div>',
    '<nav><ul><li><a href="/users/1">Me</a></li><li><a href="/users/2">You</a></li></ul></nav>',
  ])('passes over %s', async (template) => {
    expect(await gapsOf(template)).toEqual([]);
  });
});
