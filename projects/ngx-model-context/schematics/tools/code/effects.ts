import ts from 'typescript';
import { HttpMethod } from './known-calls';

export interface Request {
  readonly method: HttpMethod;
  /** The call in the component that leads to it. A shared API service has one request for all. */
  readonly site: ts.Node;
  /** It is made in a callback, such as a subscriber's. */
  readonly isDeferred: boolean;
}

export interface ClassMember {
  readonly owner: ts.ClassDeclaration;
  readonly name: string;
}

/** What a piece of a component's code may do, with all that it calls in the app. */
export class Effects {
  /** The paths from the component's members, or the template's names, such as `form.value`. */
  readonly reads = new Set<string>();
  /** The members that it assigns or changes. */
  readonly changes = new Set<string>();
  /** The same as whole paths, such as `query.page`. */
  readonly assigns = new Set<string>();
  /** The members that it gives a value from elsewhere, as when a record is loaded into a form. */
  readonly fills = new Set<string>();
  /** The members that it sets to something other than `false` or `null`, with their class. */
  readonly raises: ClassMember[] = [];
  /** The methods that it calls on the app's services and child components. */
  readonly callsOnOthers: ClassMember[] = [];
  /** The subjects that it sends a value, whose subscribers may do anything. */
  readonly notifies = new Set<string>();
  readonly emits = new Set<string>();
  /** The component's own methods that it calls. */
  readonly methods = new Set<string>();
  /** The names of all that it calls, and its strings. */
  readonly words = new Set<string>();
  readonly requests: Request[] = [];
  opensPage = false;
  /** It navigates with a query. */
  setsQuery = false;
  opensDialog = false;
  /** What follows the user's answer to that dialog deletes something. */
  deletesAfterDialog = false;
  /** It closes its own dialog, and gives the opener a value. */
  answersDialog = false;
  /** It adds an entry to an array. */
  grows = false;
  shrinks = false;
  /** Where it adds or takes one, outside a comparison. `of` is the member, if it is one. */
  readonly steps: { readonly by: 1 | -1; readonly of: string | undefined }[] = [];
  /** It calls an injected service whose code is not the app's, such as a store. */
  callsUnknownService = false;
  callsUnknown = false;

  /** The way that it first counts one of the members that it changes, as a pager's button does. */
  get step(): 1 | -1 | undefined {
    return this.steps.find(
      ({ of }) => of === undefined || this.changes.has(of) || this.emits.size > 0,
    )?.by;
  }

  sends(...methods: HttpMethod[]): boolean {
    return this.requests.some(({ method }) => methods.includes(method));
  }

  /** Whether anything but the component's own state may be touched. */
  get reachesOut(): boolean {
    return this.requests.length > 0 || this.emits.size > 0 || this.callsUnknownService;
  }
}
