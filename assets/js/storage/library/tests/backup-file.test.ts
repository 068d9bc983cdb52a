import assert from "node:assert/strict";
import { test } from "node:test";
import { BadBackup, readBackup, writeBackup } from "../backup-file.ts";

const GAMES = [
  { id: "a", version: 1, text: JSON.stringify({ comment: '斜指 "😀"\n\\' }) },
  { id: "b", version: 7, games: [{ future: true }] },
];
const BACKUP = { format: "gomoku-library", version: 1, games: GAMES };

async function read(content) {
  const found = { games: [], files: [], isSound: true };
  try {
    for await (const { games, files } of readBackup(new Blob([content]))) {
      found.games.push(...games);
      found.files.push(...files);
    }
  } catch (error) {
    assert.ok(error instanceof BadBackup, error);
    found.isSound = false;
  }
  return found;
}

async function* pages(...all) {
  yield* all;
}

test("a backup of several megabytes is JSON, and reads back as it was written", async () => {
  const long = { id: "long", text: "指😀".repeat(400_000) };
  const bytes = Uint8Array.from({ length: 2 ** 20 }, (_, at) => at * 7);
  const part = { file: "f", version: 1, part: 0, parts: 1, bytes };
  const backup = await writeBackup(pages(GAMES, [long]), pages([part]));
  assert.deepEqual(JSON.parse(await backup.text()).games, [...GAMES, long]);
  assert.deepEqual(await read(backup), { games: [...GAMES, long], files: [part], isSound: true });
});

const FORMS = {
  "on one line": JSON.stringify(BACKUP),
  "indented, with CRLF": `${JSON.stringify(BACKUP, null, 2)}\n`.replaceAll("\n", "\r\n"),
  "with a byte order mark": `\ufeff${JSON.stringify(BACKUP)}`,
  "with sorted keys": JSON.stringify({ format: BACKUP.format, games: GAMES, version: 1 }),
  "in ASCII": JSON.stringify(BACKUP).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16)}`,
  ),
};
for (const [name, text] of Object.entries(FORMS)) {
  test(`a backup is read ${name}`, async () => {
    assert.deepEqual(await read(text), { games: GAMES, files: [], isSound: true });
  });
}

test("nothing is taken from a newer backup or from other JSON, wherever the version stands", async () => {
  for (const other of [
    { ...BACKUP, version: 2 },
    { games: GAMES, format: BACKUP.format, version: 2 },
    { games: GAMES },
  ]) {
    assert.deepEqual(await read(JSON.stringify(other)), { games: [], files: [], isSound: false });
  }
});

test("a damaged backup gives the games before the damage, and is reported", async () => {
  const damaged = [
    JSON.stringify(BACKUP).slice(0, -12),
    JSON.stringify(BACKUP).replace('"id":"b"', '"id"?'),
    JSON.stringify({ ...BACKUP, games: [GAMES[0], 5] }),
    JSON.stringify({ ...BACKUP, games: [GAMES[0], []] }),
  ];
  for (const text of damaged) {
    assert.deepEqual(await read(text), { games: [GAMES[0]], files: [], isSound: false });
  }
});
