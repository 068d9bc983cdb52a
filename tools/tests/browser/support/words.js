import { readFileSync } from "node:fs";

/** The message `key` of the page's folder `folder`, for a test that runs in any language. */
export function word(language, folder, key) {
  const file = new URL(
    `../../../../assets/js/${folder}/messages/${language}.json`,
    import.meta.url,
  );
  const message = JSON.parse(readFileSync(file, "utf8"))[key];
  if (!message) throw new Error(`${folder} has no message ${key}`);
  return message;
}
