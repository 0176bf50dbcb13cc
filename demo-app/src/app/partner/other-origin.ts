/**
 * `localhost` and `127.0.0.1` reach the same server but are two origins. The shop is on whichever
 * the user opened, and its partner on the other.
 */
export function otherOrigin(): string {
  const url = new URL(location.origin);
  url.hostname = url.hostname === 'localhost' ? '127.0.0.1' : 'localhost';
  return url.origin;
}
