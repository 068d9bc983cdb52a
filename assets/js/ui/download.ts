/** Long enough for a browser that first asks where to save. */
const KEEP_MS = 10 * 60_000;

/** Offers `content` to the player as a file. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
