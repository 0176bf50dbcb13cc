/** Every span of time that the library waits or counts, in milliseconds. */
export const DEADLINES = {
  /** One wait for the app's requests and other pending tasks. */
  loading: 10_000,
  /** All such waits of one call together. Clients give up at about a minute. */
  call: 30_000,
  /** After this, no call waits for the requests that came with a navigation. */
  pageLoad: 20_000,
  /** What has run for longer is a stream or a long poll, and no longer counts as loading. */
  stream: 60_000,
  /** The same for what began with the app. */
  startUp: 60_000,
  /** For whatever keeps a quiet app from being stable, and for all work after a failed call. */
  grace: 1000,
  /** For the timers that the app sets in answer to a call: a debounce of up to a second. */
  debounce: 1200,
  /** For an error that is reported a task after its handler ran. */
  reaction: 10,
  /** For a new live region to get its text. */
  announcement: 400,
  /** For a field or a choice that a call has asked for to appear. */
  reveal: 1000,
  /** The same while a control says that it is loading, or searches. */
  control: 5000,
  /** Options that have changed and then stood for this long are a search's answer. */
  searchResults: 600,
  /** For a form's async validators. */
  validators: 10_000,
  /** For the user's submit or consent. */
  user: 45_000,
  /** A user who pressed a key this recently is still typing. */
  typing: 2000,
  /** A form that goes this soon after a press of its save button may have been saved. */
  afterSave: 1000,
  /** The pause in typing after which a form's styles are compared. */
  surveyPause: 300,
  /** A list that shows "Loading…" between two pages keeps its buttons' tool for this long. */
  reload: 10_000,
  /** How long agents are asked to wait for the app's first tools. */
  firstTools: 1000,
};

export type Deadlines = Readonly<typeof DEADLINES>;
