// The TypeScript declarations that the build generates from Rust.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { engine } from "../../node/engine.js";

const file = new URL("../../../assets/wasm/gomoku_ai.d.ts", import.meta.url);
// InitOutput lists the raw Wasm functions behind the exports, to which every JavaScript value is
// `any`. Nothing calls them but wasm-bindgen's own code.
const declarations = readFileSync(file, "utf8")
  .replace(/\/\*.*?\*\//gs, "")
  .replace(/^export interface InitOutput \{.*?^\}/ms, "");

test("every export is declared", () => {
  const names = Object.keys(engine).filter((name) => name !== "default");
  const isDeclared = (name) => new RegExp(`export (function|class) ${name}\\b`).test(declarations);
  assert.deepEqual(names.filter(isDeclared), names);
});

test("no export, and no type that one uses, is `any` or a bare object or function", () => {
  const vague = declarations.split("\n").filter((line) => /\b(any|object|Function)\b/.test(line));
  assert.deepEqual(vague, []);
});

test("every type that is named is declared, and only once", () => {
  const declared = [...declarations.matchAll(/export (?:interface|type|class) (\w+)/g)].map(
    (match) => match[1],
  );
  assert.deepEqual(declared, [...new Set(declared)]);
  // TypeScript does not check declaration files, and takes an unknown name in one as `any`.
  const standard = ["ArrayLike", "BufferSource", "Module", "RequestInfo", "InitOutput", "Task"];
  const named = new Set(declarations.replace(/"[^"]*"/g, "").match(/\b[A-Z]\w+/g));
  const isKnown = (name) =>
    declared.includes(name) || standard.includes(name) || name in globalThis;
  assert.deepEqual(
    [...named].filter((name) => !isKnown(name)),
    [],
  );
});
