import { test as base, type Browser, expect, type Page } from '@playwright/test';
import { serve } from '../../support/static-server.mjs';
import { KITS, LISTS, OUTCOMES } from '../cases';
import { type Kit, type Step, TIME_ZONE } from './case';

export const BUILT = 'dist/e2e-kits/browser';

/** A page with one kit on it. It shows one form at a time, and an agent can call that form. */
export class Stage {
  readonly scripts: string[] = [];
  readonly errors: string[] = [];

  private constructor(readonly page: Page) {
    page.setDefaultTimeout(10_000);
    page.on('request', (request) => this.scripts.push(new URL(request.url()).pathname));
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  static async open(browser: Browser, origin: string, name: string, kit: Kit) {
    const stage = new Stage(await browser.newPage({ timezoneId: TIME_ZONE, locale: 'en-US' }));
    await stage.page.goto(origin);
    for (const path of kit.styles ?? []) await stage.page.addStyleTag({ path });
    await stage.page.evaluate(`openKit('${name}').then((kit) => void (window.kit = kit))`);
    return stage;
  }

  async show(form: string, start: string) {
    await this.page.evaluate(`kit.show(${JSON.stringify(form)}, '${start}')`);
  }

  async lock(way: string) {
    await this.page.evaluate(`kit.lock('${way}')`);
  }

  /** Runs code with the component that is shown. */
  inPage(code: (page: any) => unknown): Promise<any> {
    return this.page.evaluate(`kit.rest().then(() => (${code})(kit.page()))`);
  }

  snapshot(): Promise<any> {
    return this.page.evaluate('kit.snapshot()');
  }

  /** Does the steps, clicks beside the form to leave the control, and saves. */
  async act(steps: Step[]) {
    for (const step of steps) {
      await step(this.page);
      // A person sees each step drawn before the next. Kits move the focus as they draw.
      await this.rest();
    }
    const save = this.page.locator('#save');
    // A popup that is still opening may miss the click, and go on covering the button.
    await expect(async () => {
      await this.page.mouse.click(1200, 10);
      await this.rest();
      await save.hover({ timeout: 1000 });
    }).toPass({ timeout: 10_000 });
    await save.click();
  }

  async schema(name = 'save') {
    await this.listed(name);
    return this.page.evaluate(async (name) => {
      const tools = await (document as any).modelContext.getTools();
      return tools.find((tool) => tool.name === name).inputSchema;
    }, name);
  }

  async call(input: object, name = 'save'): Promise<any> {
    await this.listed(name);
    return this.page.evaluate(
      async ([input, name]) => {
        const { modelContext } = document as any;
        const tool = (await modelContext.getTools()).find((each) => each.name === name);
        const signal = AbortSignal.timeout(15_000);
        return JSON.parse(await modelContext.executeTool(tool, input, { signal }));
      },
      [input, name] as const,
    );
  }

  private async rest() {
    await this.page.evaluate('kit.rest()');
  }

  private async listed(name: string) {
    const names = () =>
      this.page.evaluate('document.modelContext.getTools().then((all) => all.map((t) => t.name))');
    await expect.poll(names, { intervals: [10] }).toContain(name);
  }
}

type StageOf = (name: string, kit: Kit) => Promise<Stage>;

/** A worker keeps a kit's page between tests, since loading it takes longer than a test. */
export const test = base.extend<
  { scene: (kit: string, name: string) => Promise<Stage> },
  { stageOf: StageOf }
>({
  scene: async ({ stageOf }, use) => {
    let stage: Stage | undefined;
    await use(async (kit, name) => {
      stage = await stageOf(kit, KITS[kit] ?? LISTS[kit] ?? OUTCOMES[kit]);
      await stage.show(name, 'empty');
      return stage;
    });
    expect(stage!.errors.splice(0)).toEqual([]);
  },
  stageOf: [
    async ({ browser }, use) => {
      const server = await serve(BUILT);
      let current: { name: string; stage: Stage } | undefined;
      await use(async (name, kit) => {
        if (current?.name !== name) {
          await current?.stage.page.close();
          current = { name, stage: await Stage.open(browser, server.origin, name, kit) };
        }
        return current.stage;
      });
      server.close();
    },
    { scope: 'worker' },
  ],
});
