import type { ModelContextSupport } from 'ngx-model-context';
import type { Advice } from './advice';

const REASONS: Record<ModelContextSupport, string> = {
  available: 'The page has WebMCP, from the browser or a polyfill, and may use it.',
  loading: 'The polyfill is loading. If this lasts, check the function given to withPolyfill().',
  unsupported:
    'This browser has no WebMCP. Start Chrome with --enable-features=WebMCP, or add withPolyfill() to provideModelContext().',
  insecure: 'WebMCP exists only in secure contexts. Serve the page over HTTPS, or from localhost.',
  blocked:
    'A policy forbids tools here. Give this frame allow="tools", and remove the headers "Permissions-Policy: tools=()" and "Origin-Agent-Cluster: ?0".',
};

const DEPLOYING: Advice = {
  title: 'Before you deploy',
  text: 'Your visitors\' browsers have WebMCP turned off. A deployed site needs Chrome\'s origin trial token in a <meta http-equiv="origin-trial"> tag, or withPolyfill(), which serves only agents that run in the page.',
};

/** Why `support` is what it is, and what a deployed site needs. */
export function supportAdvice(support: ModelContextSupport): Advice[] {
  return [{ title: `Support: ${support}`, text: REASONS[support] }, DEPLOYING];
}
