import * as fc from 'fast-check';
import { showWorld } from './property/app';
import { PAGE_SIZE, templateOf, type World, worlds } from './property/world';
import { answerQuestion, expect, type Form, open, test } from './support';

test.use({ kind: 'reactive' });

const RUNS = Number(process.env['LIST_RUNS'] ?? 16);
const codesIn = (rows) =>
  JSON.stringify([rows].flat().map(({ cells, text }) => cells ?? text)).match(/R\d+Z/g) ?? [];

/** Plays an agent on one world, and holds each answer against the world's own data. */
class Trial {
  private typed = '';

  constructor(
    private readonly form: Form,
    private readonly world: World,
    private readonly name: string,
  ) {}

  /** A failing server refuses every third request, and the agent asks again. */
  async call(input: object, tool = this.name) {
    for (let tries = 0; ; tries++) {
      const answer = await this.form.call(input, tool);
      expect(JSON.stringify(answer)).not.toMatch(/LEAK|hunter/);
      if (answer.code !== 'request_failed' || this.world.server !== 'failing' || tries === 3)
        return answer;
    }
  }

  /** Follows `next`. Every record that a call can reach comes once, and each number is true. */
  async readAll(input: object, expected: string[]) {
    const { records, extent, isFolded } = this.world;
    const rows = [];
    for (let from; ;) {
      const answer = await this.call({ ...input, from });
      expect(answer).toMatchObject({ ok: true });
      expect([undefined, records.length]).toContain(answer.total);
      if (answer.from && codesIn(answer.rows).length)
        expect(codesIn(answer.rows)[0]).toBe(records[answer.from - 1].code);
      rows.push(...answer.rows);
      if ((from = answer.next)) continue;
      const isCut = extent === 'unmarked' && records.length > PAGE_SIZE;
      // A folded node takes the total away while it is on the page.
      const isSure = !isCut && (!isFolded || !records.length || answer.total !== undefined);
      expect([answer.total, answer.partial]).toEqual(
        isSure ? [records.length, undefined] : [undefined, true],
      );
      break;
    }
    expect(codesIn(rows)).toEqual(expected);
    return rows.filter((row) => codesIn(row).length);
  }

  /** The user begins a note as the call starts, and must find every key in it. */
  async besideUser<T>(calling: () => Promise<T>): Promise<T> {
    const { page } = this.form;
    if (!this.world.userTypes || this.typed) return calling();
    this.typed = 'a b ';
    await page.locator('textarea').press('a');
    const answer = calling();
    await page.keyboard.type(' b ', { delay: 30 });
    await page.locator('[type=password]').click();
    await answer;
    await expect(page.locator('textarea')).toHaveValue(this.typed);
    return answer;
  }

  async play() {
    const { form, world } = this;
    const { words, records, picks } = world;
    const reachable = world.extent === 'unmarked' ? records.slice(0, PAGE_SIZE) : records;
    const codesOf = (some: typeof records) => some.map(({ code }) => code);
    const town = words.towns[picks[0] % 2];
    const search = () =>
      this.readAll(
        { find: town.toUpperCase() },
        codesOf(reachable.filter((each) => each.town === town)),
      );
    if (world.agrees) await search();
    if (world.agrees && world.extent === 'pager') await this.call({ from: 1 });
    const rows = await this.readAll({}, codesOf(reachable));
    if (!world.agrees) await search();
    if (!rows.length) return;

    const [edited, dropped, other] = picks.map((pick) => pick % rows.length);
    const chosen = [...new Set([edited, other])];
    const selecting = await this.call({ items: chosen.map((index) => rows[index].item) }, 'select');
    const selection = await form.inPage((w) => w.world.chosen().toSorted());
    if (world.server !== 'failing') expect(selecting).toMatchObject({ ok: true });
    if (selecting.ok)
      expect(selection).toEqual(codesOf(chosen.map((index) => records[index])).sort());

    const ledger = [];
    const dropping = this.call({ item: rows[dropped].item, action: words.drop }, 'act');
    expect(await answerQuestion(form, world.agrees ? 'Yes' : 'No')).toContain(
      records[dropped].name,
    );
    expect((await dropping).ok).toBe(world.agrees);
    if (world.agrees) ledger.push(`drop ${records[dropped].code}`);
    const isGone = world.agrees && edited === dropped;
    const editing = await this.besideUser(() =>
      this.call({ item: rows[edited].item, action: words.edit }, 'act'),
    );
    if (!isGone) ledger.push(`edit ${records[edited].code}`);
    expect(editing.ok).toBe(!isGone);
    expect(await form.inPage((w) => w.world.ledger)).toEqual(ledger);
  }
}

for (const seed of [26, 27]) {
  test(`generated lists are read whole and truly, and the named record is acted on (${seed})`, async ({
    form,
    page,
  }) => {
    test.setTimeout(RUNS * 20_000);
    let [server, requests, run] = ['', 0, 0];
    await form.api(() => ({
      status: server === 'failing' && ++requests % 3 === 0 ? 500 : 200,
      ms: server === 'slow' ? 80 : 0,
    }));
    await open(form, '<mat-icon />');
    await fc.assert(
      fc.asyncProperty(worlds, async (world) => {
        [server, requests] = [world.server, 0];
        // What is learnt of a list goes by its name.
        const name = `list_${++run}`;
        const template = templateOf(world).replaceAll('"list"', `"${name}"`);
        await page.evaluate(showWorld, { world, template, size: PAGE_SIZE });
        await new Trial(form, world, name).play();
      }),
      { seed, numRuns: RUNS, endOnFailure: true },
    );
  });
}
