let depth = 0;

/** Runs an agent's press or navigation. What it does to a waiting form is not blamed on the user. */
export async function asAgent<T>(work: () => Promise<T>): Promise<T> {
  depth++;
  try {
    return await work();
  } finally {
    depth--;
  }
}

export function isAgentActing(): boolean {
  return depth > 0;
}
