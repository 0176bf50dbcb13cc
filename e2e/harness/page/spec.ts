export type Kind = 'signal' | 'reactive' | 'template';

/** A field's rules, which each kind of form expresses in its own way. */
export interface FieldSpec {
  required?: boolean;
  min?: number;
  max?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: RegExp;
  email?: boolean;
  disabled?: (model: any, state: any) => boolean;
  readonly?: boolean;
  /** Hidden in a Signal Form's state. The template does the hiding. */
  hidden?: (model: any) => boolean;
  /** The user's text is committed late: `debounce`, or `updateOn`. */
  commit?: 'blur' | 'submit';
  check?: (value: any, model: any) => string | undefined;
  checkAsync?: (value: any) => Promise<string | undefined>;
  /** An array or object that one control edits. */
  whole?: boolean;
  hints?: Record<string, any>;
}

/**
 * One form, described once for all three kinds. In `template`, `field="a.b"` binds a control, and
 * `group="a"`, `list="a"` and `row` mark containers; `{i}` in a path is the row's index. It can read
 * the model as `m()`, the page's own state as `s()`, and a list's rows as `rows('a')`.
 */
export interface FormSpec {
  model: any;
  template: string;
  /** By dotted path, with `*` for a row. */
  fields?: Record<string, FieldSpec>;
  state?: Record<string, any>;
  /** More attributes for the form. */
  attributes?: string;
  /** It is a `<form>` unless this says otherwise. */
  element?: 'form' | 'div';
  /** Stands in for the usual `<form>`, round `<slot>`. */
  page?: string;
  /** It may return errors by path. */
  action?: (page: any) => any;
  /** Signal Forms only: more rules, and whether the form has a `submission`. */
  schema?: (path: any) => void;
  noSubmission?: boolean;
  /** Runs in the component's constructor. */
  setUp?: (page: any) => void;
}

export function valueAt(value: any, path: string) {
  return path ? path.split('.').reduce((holder, key) => holder?.[key], value) : value;
}

export function withValueAt(value: any, [key, ...rest]: string[], next: unknown): any {
  if (key === undefined) return next;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = withValueAt(value[key], rest, next);
  return copy;
}

export function specAt(spec: FormSpec, path: string): FieldSpec {
  return spec.fields?.[path.replace(/\{i\}|\b\d+\b/g, '*')] ?? {};
}
