/** The local calendar day `offset` days after `from`, as `YYYY-MM-DD`. */
export function day(offset = 0, from = new Date()): string {
  const utc = Date.UTC(from.getFullYear(), from.getMonth(), from.getDate() + offset);
  return new Date(utc).toISOString().slice(0, 10);
}
