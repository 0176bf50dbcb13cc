import { type FormSpec, type Kind, specAt } from './spec';

const BINDINGS = { signal: '[formRoot]="form"', reactive: '[formGroup]="form"', template: '' };
const DIV_BINDINGS = { ...BINDINGS, signal: '[toolForm]="form"', template: 'ngForm' };

/** The spec's template, for one kind of form. */
export function templateOf(spec: FormSpec, kind: Kind) {
  const hints = kind === 'signal' ? '' : '[toolFields]="hints"';
  const wiring = hints && `${hints} (ngSubmit)="handle($event)"`;
  const page =
    spec.page ??
    `@if (!s().gone) {
      <form bound [toolname]="s().name" tooldescription="Saves it." ${spec.attributes ?? ''}
        #tool="formTool" (toolactivated)="log.outputs.push($event)" (toolcancel)="log.outputs.push($event)">
        <slot />
      </form>
      <p id="state">{{ tool.status() }} {{ tool.active() }}</p>
      <button id="cancel" (click)="tool.cancel()">Cancel</button>
      @if (s().hasUndo) { <button id="undo" (click)="tool.undo()">Undo</button> }
    }`;
  const button = spec.template.includes('<button') ? '' : '<button>Save</button>';
  const asDiv = page
    .replace('<form bound', `<div ${DIV_BINDINGS[kind]} ${hints}`)
    .replace('</form>', '</div>');
  return (spec.element === 'div' ? asDiv : page)
    .replaceAll('<slot />', spec.template + button)
    .replaceAll('<form bare', `<form ${BINDINGS[kind]}`)
    .replaceAll('<form bound', `<form ${BINDINGS[kind]} ${wiring}`)
    .replace(/ field="([^"]+)"/g, (_, path) => ` ${control(spec, kind, path)}`)
    .replace(/ (group|list)="([^"]+)"/g, (_, macro, name) => {
      if (kind === 'template') return ` ngModelGroup="${name}"`;
      return kind === 'signal' ? '' : ` form${macro === 'list' ? 'Array' : 'Group'}Name="${name}"`;
    })
    .replaceAll('<div row>', kind === 'reactive' ? '<div [formGroupName]="i">' : '<div>');
}

function control(spec: FormSpec, kind: Kind, path: string) {
  const expression = `'${path.replace('{i}', "' + i + '")}'`;
  if (kind === 'signal') return `[formField]="at(${expression})"`;

  const rules = specAt(spec, path);
  const name = path.split('.').at(-1);
  const readonly = rules.readonly ? 'readonly' : '';
  if (kind === 'reactive') {
    return `${name === '{i}' ? '[formControlName]="i"' : `formControlName="${name}"`} ${readonly}`;
  }
  return [
    `name="${name}" [ngModel]="get(${expression})" (ngModelChange)="put(${expression}, $event)"`,
    readonly,
    rules.required && 'required',
    rules.email && 'email',
    rules.min !== undefined && `min="${rules.min}"`,
    rules.max !== undefined && `max="${rules.max}"`,
    rules.minLength && `minlength="${rules.minLength}"`,
    rules.maxLength && `maxlength="${rules.maxLength}"`,
    rules.pattern && `[pattern]="rules(${expression}).pattern"`,
    rules.disabled && `[disabled]="rules(${expression}).disabled(m(), s())"`,
    rules.commit && `[ngModelOptions]="{ updateOn: '${rules.commit}' }"`,
    (rules.check || rules.checkAsync) && `[checks]="validators(${expression})"`,
  ]
    .filter(Boolean)
    .join(' ');
}
