import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';

/**
 * The shop's orders, one to a street. It is slow, so a call has to wait, and on an origin of its own.
 * It refuses an order to Nowhere, and to cancel Elm's. An order to Gate gets a sign-in page.
 */
export async function serveApi() {
  const streets = new Set(['Elm', 'Oak']);
  const server = createServer(async ({ method, url }, response) => {
    for (const name of ['origin', 'methods', 'headers']) {
      response.setHeader(`access-control-allow-${name}`, '*');
    }
    if (method === 'OPTIONS') return response.end();
    await setTimeout(300);
    const street = url!.split('/')[2];
    if (street === 'Nowhere') return response.writeHead(422).end();
    if (street === 'Gate') return response.end('<!doctype html><title>Sign in</title>');
    if (street === 'Elm') return response.writeHead(500).end();
    if (method === 'PUT') streets.add(street);
    if (method === 'DELETE') streets.delete(street);
    return response.end(JSON.stringify([...streets]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}
