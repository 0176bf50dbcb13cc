import ts from 'typescript';
import { calleeOf } from '../../source/syntax';
import { rootOf } from '../template/expressions';
import { ClassCode } from './class-code';
import { EffectReader } from './effect-reader';
import { Effects, Request } from './effects';

/** What they fetch, they fetch for reading. */
const RESOURCES = ['resource', 'rxResource', 'toSignal'];

/** How a component's members come to their values as it starts, and which requests only load. */
export class DataFlow {
  /** One for each member's initializer, and for each statement of the constructor and the hooks. */
  readonly starts: readonly Effects[];
  /** The methods that those call to load the page. */
  readonly loaders: ReadonlySet<string>;
  private readonly loadingSites = new Set<ts.Node>();

  constructor(private readonly code: ClassCode) {
    const initializers = [...code.members.keys()].flatMap((name) => {
      const initializer = code.bodyOf(name) ? undefined : code.initializerOf(name);
      if (!initializer) return [];
      const effects = new EffectReader(code).read(initializer);
      effects.changes.add(name);
      if (RESOURCES.includes(calleeOf(initializer)!))
        for (const { site } of effects.requests) this.loadingSites.add(site);
      return effects;
    });
    const statements = code.startingStatements().map((each) => new EffectReader(code).read(each));
    this.starts = [...initializers, ...statements];
    const requests = this.starts.flatMap(({ requests }) => requests);
    for (const { site, isDeferred } of requests) if (!isDeferred) this.loadingSites.add(site);
    const loading = this.starts.filter((each) => !this.saves(each) && each.changes.size > 0);
    const methods = loading.flatMap(({ methods }) => [...methods]);
    const changesState = (name: string): boolean =>
      new EffectReader(code).read(code.bodyOf(name)!).changes.size > 0;
    this.loaders = new Set(methods.filter(changesState));
  }

  /** Many apps search with a POST. One that the page also sends as it opens saves nothing. */
  saves({ requests }: Effects): boolean {
    const loads = ({ method, site }: Request): boolean =>
      method === 'get' || method === 'head' || (method === 'post' && this.loadingSites.has(site));
    return !requests.every(loads);
  }

  /** Whether a subscription or an effect may save when one of these members changes. */
  isSavedOnChange(members: readonly string[]): boolean {
    return this.starts.some(
      (start) =>
        this.saves(start) && [...start.reads].some((path) => members.includes(rootOf(path))),
    );
  }

  /** These members, and those that the code of their getters, methods and `computed`s reads. */
  behind(members: Iterable<string>): Set<string> {
    const found = new Set(members);
    for (const name of found) {
      const body = this.code.bodyOf(name);
      const reads = body ? new EffectReader(this.code).read(body).reads : [];
      for (const path of reads) found.add(rootOf(path));
    }
    return found;
  }

  /** All the members that have a say in the values of these. */
  sourcesOf(members: Iterable<string>): Set<string> {
    const loaders = this.starts.filter((each) => !this.saves(each));
    let sources = this.behind(members);
    for (let size = 0; size < sources.size;) {
      size = sources.size;
      const feeding = loaders.filter(({ changes, notifies }) =>
        [...changes, ...notifies].some((name) => sources.has(name)),
      );
      const read = feeding.flatMap(({ reads }) => [...reads].map(rootOf));
      sources = this.behind([...sources, ...read]);
    }
    return sources;
  }
}
