import type { DomWatch } from './dom-watch';

/**
 * Tells when the routed view around a node leaves the document and when it returns, as it does
 * under a `RouteReuseStrategy` that keeps pages alive. It returns a function that stops it.
 */
export function followAttachment(
  node: Node,
  dom: DomWatch,
  changed: (isDetached: boolean) => void,
): () => void {
  let page: Element | undefined;
  let isDetached = false;
  const check = (): void => {
    // A component is made before it is put in the document.
    if (!page && node.isConnected && !(page = routedViewAround(node))) stop();
    if (page?.isConnected === isDetached) changed((isDetached = !isDetached));
  };
  const stop = dom.listen(check);
  check();
  return stop;
}

/** The router puts a page's element beside its outlet. */
function routedViewAround(node: Node): Element | undefined {
  const page = (node instanceof Element ? node : node.parentElement)?.closest('router-outlet ~ *');
  const root = node.getRootNode();
  return page ?? (root instanceof ShadowRoot ? routedViewAround(root.host) : undefined);
}
