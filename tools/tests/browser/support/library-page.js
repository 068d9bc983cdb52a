// What the tests of the library, of files and of Share have in common.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

export const rows = (page) => page.locator(".library li");
export const notices = (page) => page.getByRole("alert");

/** Opens files through the chooser. `files` has each one's content by its name. */
export function chooseFiles(page, files) {
  return page.locator("#file-chooser").setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    })),
  );
}

/** Opens one file, and waits until its game is on the analysis board. */
export async function openFile(game, name, content) {
  await chooseFiles(game.page, { [name]: content });
  await expect(game.page).toHaveURL(/#analysis$/);
}

/** Fires a "paste" or a "drop" of `text` at the page. */
export function send(page, type, text) {
  return page.evaluate(
    ([kind, content]) => {
      const data = new DataTransfer();
      if (kind === "drop") data.items.add(new File([content], "dropped.sgf"));
      else data.setData("text/plain", content);
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(
        kind === "drop" ? new DragEvent(kind, options) : new ClipboardEvent(kind, options),
      );
    },
    [type, text],
  );
}

/** Presses a button, and gives the file that it downloads. */
export async function download(game, label) {
  const started = game.page.waitForEvent("download");
  await game.press(label);
  const file = await started;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

/** Waits until the whole list has been read, and the search has been answered. */
export async function listed(page) {
  await expect(page.locator(".library-count")).toHaveAttribute("aria-busy", "false");
}

export async function openLibrary(game) {
  await game.go("Library");
  await listed(game.page);
}

export async function openRow(page, text) {
  await rows(page).filter({ hasText: text }).locator(".saved-game").press("Enter");
  await expect(page.locator("#board")).toBeVisible();
}

export async function deleteRow(game, text) {
  await rows(game.page)
    .filter({ hasText: text })
    .getByRole("button", { name: /^Edit/ })
    .press("Enter");
  await game.press("Delete");
  await expect(rows(game.page).filter({ hasText: text })).toHaveCount(0);
}

export async function expectMoves(game, names) {
  await expect.poll(async () => (await game.played()).join(" ")).toBe(names);
}

/**
 * Uses the database as a tab of the first release does, which knows only the store `games`. It puts
 * `records`, deletes the ids `gone`, and gives all that the store then holds.
 */
export function asOlderTab(page, records = [], gone = []) {
  return page.evaluate(
    async (changes) => {
      const request = indexedDB.open("gomoku");
      request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" });
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction("games", "readwrite");
      const store = transaction.objectStore("games");
      for (const record of changes.records) store.put(record);
      for (const id of changes.gone) store.delete(id);
      const all = store.getAll();
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      request.result.close();
      return all.result;
    },
    { records, gone },
  );
}

/** Leaves the site no room in IndexedDB, and gives the way to make room again. */
export async function fillStorage(page, baseURL) {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(baseURL);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  return () => session.send("Storage.overrideQuotaForOrigin", { origin });
}
