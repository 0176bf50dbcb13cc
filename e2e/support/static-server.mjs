import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/**
 * Serves a built app on a free loopback port. A path without a file gets the app's page.
 * `headers(url)` gives more response headers, `pages` holds HTML by path, and `api` answers
 * the requests under `/api/`.
 */
export async function serve(folder, { headers = () => ({}), pages = new Map(), api } = {}) {
  const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://localhost');
    if (api && url.pathname.startsWith('/api/')) return api(request, response);
    const page = pages.get(url.pathname);
    if (page) return response.writeHead(200, { 'content-type': TYPES['.html'] }).end(page);
    const path = join(folder, url.pathname);
    const file = [path, join(path, 'index.html'), join(folder, 'index.html')].find(
      (candidate) => existsSync(candidate) && statSync(candidate).isFile(),
    );
    if (!file) return response.writeHead(404).end(`${folder} has no index.html. Build it first.`);
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    return response
      .writeHead(200, { 'content-type': type, ...headers(url) })
      .end(readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  return {
    server,
    port,
    origin: `http://localhost:${port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
