let requests = 0;

/** Stands in for the network. Every third request meets an expired token. */
export function playServer() {
  window.fetch = async (_, init) => {
    const status = ++requests % 3 === 0 ? 401 : init!.body === 'refuse' ? 422 : 200;
    return new Response(null, { status });
  };
}

/** Saves as a careless app does: it tries again after a 401, and looks at nothing else. */
export async function post(isRefused: boolean) {
  const send = () => fetch('/save', { method: 'POST', body: isRefused ? 'refuse' : 'take' });
  if ((await send()).status === 401) await send();
}
