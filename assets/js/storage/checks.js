// Building blocks for checking the shape of stored data.

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {Check} */
export const isCount = (value) => Number.isInteger(value) && value >= 0;
/** @type {Check} */
export const isFlag = (value) => typeof value === "boolean";
/** @type {Check} */
export const isText = (value) => typeof value === "string";
/** @type {(choices: readonly unknown[]) => Check} */
export const oneOf = (choices) => (value) => choices.includes(value);
/** @type {(check: Check) => Check} */
export const optional = (check) => (value) => value === undefined || check(value);
/** @type {(check: Check) => Check} */
export const orNull = (check) => (value) => value === null || check(value);
/** @type {(check: Check) => Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(fields: Record<string, Check>) => Check} */
export const shape = (fields) => (value) =>
  isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
