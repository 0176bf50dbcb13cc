import * as fc from 'fast-check';

const WORDS = {
  en: {
    name: 'Name',
    town: 'Town',
    wage: 'Wage',
    none: 'No entries',
    more: 'Load more',
    sum: 'Total',
    team: 'Team',
    edit: 'Edit',
    drop: 'Delete',
    people: ['Ada', 'No one', 'Zoë'],
    towns: ['Lyon', 'Oslo'],
  },
  de: {
    name: 'Name',
    town: 'Ort',
    wage: 'Lohn',
    none: 'Keine Einträge',
    more: 'Mehr laden',
    sum: 'Summe',
    team: 'Gruppe',
    edit: 'Ändern',
    drop: 'Löschen',
    people: ['Jürgen', 'Keine Angabe', 'Weiß'],
    towns: ['Köln', 'Graz'],
  },
  ja: {
    name: '名前',
    town: '市',
    wage: '給与',
    none: '該当なし',
    more: 'もっと見る',
    sum: '合計',
    team: '班',
    edit: '編集',
    drop: '削除',
    people: ['佐藤', 'すずき', 'タナカ'],
    towns: ['京都', '奈良'],
  },
  ar: {
    name: 'الاسم',
    town: 'المدينة',
    wage: 'الأجر',
    none: 'لا توجد نتائج',
    more: 'المزيد',
    sum: 'المجموع',
    team: 'فريق',
    edit: 'تعديل',
    drop: 'حذف',
    people: ['مُحَمَّد', 'ليلى', 'سعيد'],
    towns: ['عمّان', 'دبي'],
  },
};

/** One page with a list, and the server behind it. */
export const worlds = fc
  .record({
    language: fc.constantFrom('en', 'de', 'ja', 'ar'),
    layout: fc.constantFrom('table', 'grid', 'cards', 'tree'),
    extent: fc.constantFrom('whole', 'pager', 'pager', 'scroll', 'more', 'unmarked'),
    count: fc.constantFrom(0, 1, 7, 16, 23),
    server: fc.constantFrom('none', 'slow', 'failing', 'socket'),
    hasGroups: fc.boolean(),
    hasSum: fc.boolean(),
    isNumbered: fc.boolean(),
    isFolded: fc.boolean(),
    hasMenus: fc.boolean(),
    sendsCopies: fc.boolean(),
    track: fc.constantFrom('p.code', '$index'),
    picks: fc.array(fc.nat(22), { minLength: 3, maxLength: 3 }),
    agrees: fc.boolean(),
    userTypes: fc.boolean(),
  })
  .map((world) => {
    const words = WORDS[world.language];
    // Names repeat, so that only the code tells a record for certain.
    const records = Array.from({ length: world.count }, (_, index) => ({
      code: `R${index}Z`,
      name: words.people[index % 3],
      town: words.towns[index % 2],
      team: Math.floor(index / 5),
    }));
    return { ...world, words, records, isFolded: world.isFolded && world.layout === 'tree' };
  });

export type World = typeof worlds extends fc.Arbitrary<infer Each> ? Each : never;

export const PAGE_SIZE = 8;

export function templateOf({
  layout,
  extent,
  words,
  hasGroups,
  hasSum,
  isNumbered,
  isFolded,
  hasMenus,
  track,
}: World) {
  const tool = `toolList toolname="list" tooldescription="People." toolRowActions="act" toolRowSelect="select" toolRowConfirm="${words.drop}"`;
  const press = (what: string, label: string, role = '') =>
    `<button ${role} (click)="press('${what}', p)">${label}</button>`;
  const buttons = hasMenus
    ? `<button aria-haspopup="menu" [attr.aria-expanded]="menu() === p.code" (click)="menu.set(menu() === p.code ? '' : p.code)">…</button>
      @if (menu() === p.code) { <div role="menu">${press('edit', words.edit, 'role="menuitem"')}${press('drop', words.drop, 'role="menuitem"')}</div> }`
    : press('edit', words.edit) + press('drop', words.drop);
  const columns = [
    [
      '',
      '<input type="checkbox" [checked]="chosen().includes(p.code)" (change)="toggle(p.code)" />',
    ],
    ...(isNumbered ? [['#', '{{ offset() + $index + 1 }}']] : []),
    [words.name, '{{ p.name }}'],
    [words.wage, '<a href="/LEAK">LEAK</a>', 'toolIgnore'],
    [words.town, '{{ p.town }} {{ p.code }}<span hidden>LEAK</span> hunter22'],
    ['', buttons],
  ];
  const startsGroup = '$first || rows()[$index - 1].team !== p.team';
  const loop = (title: string, row: string, empty: string) =>
    `@for (p of rows(); track ${track}) { ${hasGroups ? `@if (${startsGroup}) { ${title} }` : ''} ${row} } @empty { ${empty} }`;
  const team = `${words.team} {{ p.team }}`;
  const lines = columns.map(([, cell, mark = '']) => `<div ${mark}>${cell}</div>`).join('');

  const tabular = (whole: string, row: string, header: string, cell: string) => {
    const tag = (start: string, inside: string, more = '') =>
      `<${start} ${more}>${inside}</${start.split(' ')[0]}>`;
    const across = (text: string) =>
      tag(row, tag(cell, text, `${whole === 'table' ? '' : 'aria-'}colspan="${columns.length}"`));
    const head = tag(row, columns.map(([name, , mark]) => tag(header, name, mark)).join(''));
    const body = loop(
      across(team),
      tag(row, columns.map(([, each]) => tag(cell, each)).join('')),
      across(words.none),
    );
    return tag(whole, head + body + (hasSum ? across(`${words.sum} 99`) : ''), tool);
  };
  const list = {
    table: () => tabular('table', 'tr', 'th', 'td'),
    grid: () =>
      tabular(
        'div role="grid"',
        'div role="row"',
        'div role="columnheader"',
        'div role="gridcell"',
      ),
    cards: () =>
      `<div ${tool}><h2>${words.name}</h2>${loop(`<h3>${team}</h3>`, `<article>${lines}</article><hr />`, `<p>${words.none}</p>`)}${hasSum ? `<p>${words.sum} 99</p>` : ''}</div>`,
    tree: () =>
      `<ul role="tree" ${tool}>@for (p of rows(); track ${track}) { <li role="treeitem" aria-level="1" ${isFolded ? '[attr.aria-expanded]="p.team ? null : false"' : ''}>${lines}</li> } @empty { <li role="none">${words.none}</li> }</ul>`,
  }[layout]();
  const more = (mark: string) =>
    `@if (rows().length < all().length) { <button ${mark} (click)="more()">${words.more}</button> }`;
  const whole = {
    whole: list,
    pager: `${list}<mat-paginator [length]="all().length" pageSize="${PAGE_SIZE}" (page)="turn($event.pageIndex)" />`,
    scroll: `<div style="height: 100px; overflow: auto" (scroll)="scrolled($event.target)">${list}</div>`,
    more: list + more('toolMore="list"'),
    unmarked: list + more(''),
  }[extent];
  return `<textarea></textarea><input type="password" value="hunter22" /><section dir="auto">${whole}</section>`;
}
