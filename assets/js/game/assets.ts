/** A file that takes longer than this has stalled. */
const TIMEOUT_MS = 15_000;

/** The text of a file under assets/. Rejects if it is missing, or stalls. */
export async function fetchAsset(path: string): Promise<string> {
  const response = await fetch(`assets/${path}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response.text();
}
