/** A navigation tool's name, and the name of its page at a URL of the router's. */
export type PageFinder = readonly [toolName: string, pageAt: (url: string) => string | undefined];

/** By the app's `ModelContextService`. Coverage asks them which links an agent can follow. */
export const PAGE_FINDERS = /* @__PURE__ */ new WeakMap<object, readonly PageFinder[]>();
