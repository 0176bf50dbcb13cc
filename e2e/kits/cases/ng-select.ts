import {
  adding,
  BAD_SIZES,
  click,
  clickAll,
  each,
  fill,
  type Kit,
  MODULES,
  pick,
  press,
} from '../support/case';

const OPEN = click('ng-select');
const ONE = {
  filled: '1',
  person: [OPEN, pick('Medium')],
  send: 'Medium',
  reads: 2,
  refuses: BAD_SIZES,
  locks: ['readonly'],
  outputs: ['change'],
};
const BY_ID = 'bindLabel="name" bindValue="id"';

export const ngSelect: Kit = {
  adapted: true,
  imports: { '@ng-select/ng-select': 'NgSelectModule' },
  styles: [`${MODULES}/@ng-select/ng-select/themes/default.theme.css`],
  cases: {
    'without search': {
      html: `<ng-select field [items]="sizes" ${BY_ID} [searchable]="false" />`,
      ...ONE,
    },
    'items with bindValue': { html: `<ng-select field [items]="sizes" ${BY_ID} />`, ...ONE },
    'objects, grouped and loaded later': {
      html: '<ng-select field [items]="later()" bindLabel="name" groupBy="disabled" [compareWith]="sameId" />',
      ...ONE,
      filled: '{ ...this.sizes[0] }',
      reads: 'Medium',
    },
    'options as children': {
      html: `<ng-select field>${each('<ng-option [value]="s.id" [disabled]="s.disabled">{{ s.name }}</ng-option>')}</ng-select>`,
      ...ONE,
    },
    multiple: {
      html: `<ng-select field [items]="sizes" ${BY_ID} [multiple]="true" [maxSelectedItems]="2" />`,
      empty: '[]',
      filled: '[1]',
      person: [clickAll('.ng-value-icon'), click('.ng-arrow-wrapper'), pick('Medium')],
      send: [2],
      refuses: [['Large'], ['zzz'], [1, 2, 4]],
      outputs: ['change', 'add', 'remove'],
    },
    typeahead: {
      html: `<ng-select field [items]="found()" ${BY_ID} [typeahead]="typed" />`,
      ...ONE,
      reads: 'Medium',
      person: [fill('Med'), pick('Medium')],
    },
    'typeahead whose items only templates name': {
      html: `<ng-select field [items]="found()" [typeahead]="typed" [compareWith]="sameId">
        <ng-template ng-label-tmp let-size="item">{{ size.name }}</ng-template>
        <ng-template ng-option-tmp let-size="item"><b>{{ size.name }}</b></ng-template>
      </ng-select>`,
      ...ONE,
      filled: '{ ...this.sizes[0] }',
      reads: 'Medium',
      person: [fill('Med'), pick('Medium')],
    },
    tags: {
      html: '<ng-select field [items]="words" [multiple]="true" [addTag]="true" />',
      empty: '[]',
      filled: "['Small']",
      person: [fill('Tiny'), press('Enter')],
      send: adding('Small', 'Tiny'),
      outputs: ['change', 'add'],
    },
    cleared: {
      html: `<ng-select field [items]="sizes" ${BY_ID} />`,
      empty: '2',
      filled: '1',
      person: [click('.ng-clear-wrapper')],
      send: null,
      outputs: ['change', 'clear'],
    },
  },
  scenes: {
    twins: {
      html: `<form [formGroup]="team" toolname="save" tooldescription="Saves." toolautosubmit (ngSubmit)="saved.push(team.value.x.town)">
        <ng-select formControlName="x" [items]="twins" bindLabel="name"><ng-template ng-option-tmp let-each="item"><div>{{ each.name }}</div><div>{{ each.town }}</div></ng-template></ng-select>
        <button>Save</button></form>`,
      members: `team = new FormGroup({ x: new FormControl<any>(null) }); twins = ['Lyon', 'Oslo'].map((town) => ({ name: 'Ada', town }));`,
    },
    'chips that show less': {
      html: `<form [formGroup]="links" toolname="save" tooldescription="Saves." toolautosubmit (ngSubmit)="saved.push(links.value.x.length)">
        <ng-select formControlName="x" [items]="unheld()" [typeahead]="typed" [multiple]="true">
          <ng-template ng-label-tmp let-size="item">{{ size.name }}</ng-template>
          <ng-template ng-option-tmp let-size="item">{{ size.name }} (no. {{ size.id }})</ng-template>
        </ng-select><button>Save</button></form>`,
      members: `links = new FormGroup({ x: new FormControl([]) });
        unheld = computed(() => this.found().filter((size) => !this.links.value.x.includes(size)));`,
    },
  },
};
