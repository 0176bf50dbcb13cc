import type { Page } from '@playwright/test';

export type FormKind = 'reactive' | 'signal' | 'ngModel';
export type Step = (page: Page) => Promise<unknown>;

/** One control, what a person does to it, and the call that must do the same. */
export interface Case {
  /** Its template. `field` stands for the binding, and `app/src/page.ts` has the members. */
  html: string;
  /** The two values that it starts with, as source code. `empty` defaults to `null`. */
  empty?: string;
  filled: string;
  person: Step[];
  send: unknown;
  /** What an agent reads afterwards, where that is not what it sent. */
  reads?: unknown;
  /** Values that a person could not enter. */
  refuses?: unknown[];
  /** The inputs that lock it. A disabled form control is always tried. */
  locks?: string[];
  /** The outputs whose payloads are compared. */
  outputs?: string[];
  /** The person's keys each fire the outputs, so only each output's last payload is compared. */
  keyByKey?: boolean;
  /** The kinds of form that cannot hold this markup: `[formField]` forbids `[max]` beside it, for one. */
  not?: FormKind[];
  /** What its JSON Schema must hold. */
  schema?: object;
}

/** A component that has every tool directive. `members` is source code for its class. */
export interface Scene {
  html: string;
  members?: string;
}

export interface Kit {
  /** For each module, the names that the forms import from it. */
  imports: Record<string, string>;
  /** Source code: more imports, and the app's providers. */
  setup?: string;
  providers?: string;
  styles?: string[];
  /** Whether the library ships an adapter for it. */
  adapted: boolean;
  /** Whether it builds on another kit, or is a part of one, whose adapters it needs too. */
  hasBase?: boolean;
  cases: Record<string, Case>;
  /** Controls that are never offered, with what they hold as source code. */
  withheld?: Record<string, { html: string; empty?: string; filled: string; providers?: string }>;
  /** Whole pages, for the specs beside `differential.spec.ts`. */
  scenes?: Record<string, Scene>;
}

const visible = (page: Page, selector: string) => page.locator(selector).filter({ visible: true });

export const click =
  (selector: string, index = 0): Step =>
  (page) =>
    visible(page, selector).nth(index).click();

/** Clicks each match, if there is any. */
export const clickAll =
  (selector: string): Step =>
  async (page) => {
    for (const match of await visible(page, selector).all()) await match.click();
  };

/** Clicks the last thing with this text, which is the popup's if one is open. */
export const pick =
  (text: string | number, within = 'body'): Step =>
  (page) =>
    visible(page, within)
      .getByText(`${text}`, { exact: true })
      .filter({ visible: true })
      .last()
      .click();

export const fill =
  (text: string, selector = 'form input', index = 0): Step =>
  (page) =>
    visible(page, selector).nth(index).fill(text);

export const type =
  (text: string): Step =>
  async (page) => {
    await visible(page, 'form input').first().click();
    // Masks place the caret a moment after the focus.
    await page.waitForTimeout(50);
    await page.keyboard.press('Control+a');
    await page.keyboard.type(text, { delay: 25 });
  };

export const press =
  (key: string): Step =>
  (page) =>
    page.keyboard.press(key);

/** Clicks a track at a fraction of its length. */
export const slide =
  (selector: string, fraction: number): Step =>
  async (page) => {
    const { x, y, width, height } = (await visible(page, selector).first().boundingBox())!;
    await page.mouse.click(x + width * fraction, y + height / 2);
  };

export const shown =
  (selector: string): Step =>
  (page) =>
    visible(page, selector).first().waitFor();

export const gone =
  (selector: string): Step =>
  (page) =>
    page.locator(selector).waitFor({ state: 'hidden' });

export const TIME_ZONE = 'America/New_York';

/** A day of this month, as agents send it. */
export function day(day: number): string {
  const today = new Date().toLocaleDateString('sv', { timeZone: TIME_ZONE });
  return `${today.slice(0, 8)}${String(day).padStart(2, '0')}`;
}

/** Before the pickers' first day, after their last, the one that is barred, and no day at all. */
export const BAD_DAYS = [day(4), day(26), day(20), 'soon'];
export const BAD_SIZES = ['Large', 'zzz'];

/** What is sent to a list after a person has added to it, from empty and from filled. */
export const adding =
  (held: unknown, ...added: unknown[]) =>
  (start: string) =>
    start === 'empty' ? added : [held, ...added];

/** Repeats a template for each of the sizes, which it calls `s`. */
export const each = (html: string, list = 'sizes') => `@for (s of ${list}; track s) { ${html} }`;

export const MODULES = 'e2e/kits/app/node_modules';

export const TOOL = 'toolname="save" tooldescription="Saves." toolRead="read" toolautosubmit';
