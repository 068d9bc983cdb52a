// What is drawn on a position, and the flag of its move. A node holds both as SGF's properties.

import type { Point } from "./game.ts";
import { OPENING_PROPERTY } from "./opening.ts";
import { pointName, pointsNamed, rowAndCol } from "./points.ts";
import type { Property } from "./tree.ts";

const SHAPE_NAMES = { triangle: "TR", circle: "CR", square: "SQ", cross: "MA" };
export type Shape = keyof typeof SHAPE_NAMES;
export const SHAPES = Object.keys(SHAPE_NAMES) as Shape[];

const FLAG_PROPERTIES = {
  "!!": { name: "TE", value: "2" },
  "!": { name: "TE", value: "1" },
  "!?": { name: "IT", value: "" },
  "?!": { name: "DO", value: "" },
  "?": { name: "BM", value: "1" },
  "??": { name: "BM", value: "2" },
};
export type Flag = keyof typeof FLAG_PROPERTIES;
export const FLAGS = Object.keys(FLAG_PROPERTIES) as Flag[];

/** Properties that hold a point, or the corners of a rectangle. `5A` is an offered fifth move. */
const AREAS = [...Object.values(SHAPE_NAMES), "SL", "DD", "VW", "TB", "TW", "L", "M", "5A"];
const LINES = ["AR", "LN"];
const FIRST_LETTER = "a".charCodeAt(0);

export type Mark =
  | { kind: Shape; point: Point }
  | { kind: "label"; point: Point; text: string }
  | { kind: "arrow" | "line"; point: Point; to: Point };

/** A value that names a point off the board draws nothing. */
export function marksIn(properties: Property[] = [], size: number): Mark[] {
  return properties.flatMap((property) => marksOf(property, size));
}

/** Adds `mark` in place of any other on its point, or between its ends. The same mark goes instead. */
export function toggleMark(properties: Property[], mark: Mark, size: number): Property[] {
  const endOf = (each: Mark) => ("to" in each ? each.to : each.point);
  const isInTheWay = (each: Mark) => each.point === mark.point && endOf(each) === endOf(mark);
  const added = propertyOf(mark, size);
  const isThere = marksIn(properties, size)
    .map((each) => propertyOf(each, size))
    .some(({ name, value }) => name === added.name && value === added.value);
  const others = withoutMarks(properties, size, isInTheWay);
  return isThere ? others : [...others, added];
}

/** Gives `properties` itself if no mark goes. */
export function withoutMarks(
  properties: Property[],
  size: number,
  goes: (mark: Mark) => boolean,
): Property[] {
  if (!marksIn(properties, size).some(goes)) return properties;
  return properties.flatMap((property) => {
    const marks = marksOf(property, size);
    if (!marks.some(goes)) return [property];
    return marks.filter((mark) => !goes(mark)).map((mark) => propertyOf(mark, size));
  });
}

export function flagIn(properties: Property[] = []): Flag | undefined {
  for (const { name, value } of properties) {
    const flags = FLAGS.filter((flag) => FLAG_PROPERTIES[flag].name === name);
    if (flags.length === 0) continue;
    const isDouble = value.trim() === "2";
    return flags.find((flag) => (FLAG_PROPERTIES[flag].value === "2") === isDouble) ?? flags[0];
  }
  return undefined;
}

export function withFlag(properties: Property[], flag: Flag | undefined): Property[] {
  const others = properties.filter((property) => !flagIn([property]));
  return flag ? [...others, FLAG_PROPERTIES[flag]] : others;
}

/** Moves every point that a property names to its image. */
export function turnProperty(property: Property, images: Point[], size: number): Property {
  const { name, value } = property;
  const turned = (point: Point) => nameOf(images[point], size);
  if (name === OPENING_PROPERTY) {
    const turnOffer = (offer: string) => {
      const image = images[pointsNamed(offer, size)[0]];
      return image === undefined ? offer : pointName(image, size).toLowerCase();
    };
    return { name, value: value.replace(/(?<= )[a-v]\d+\b/gi, turnOffer) };
  }
  if (name === "LB") {
    const [label] = marksOf(property, size);
    return label ? { name, value: turned(label.point) + value.slice(2) } : property;
  }
  const ends = endsOf(value, size);
  if (!ends || !(AREAS.includes(name) || LINES.includes(name))) return property;
  const [from, to] = ends.map(turned);
  if (LINES.includes(name)) return { name, value: `${from}:${to}` };
  // A rectangle runs from its top left to its bottom right.
  const [cols, rows] = [0, 1].map((at) => [from[at], to[at]].sort());
  return { name, value: from === to ? from : `${cols[0]}${rows[0]}:${cols[1]}${rows[1]}` };
}

function marksOf({ name, value }: Property, size: number): Mark[] {
  if (name === "LB") {
    const point = value[2] === ":" ? pointNamed(value.slice(0, 2), size) : null;
    return point === null ? [] : [{ kind: "label", point, text: value.slice(3) }];
  }
  const [kind, ends] = [SHAPES.find((shape) => SHAPE_NAMES[shape] === name), endsOf(value, size)];
  if (!ends) return [];
  if (kind) return rectangle(ends, size).map((point) => ({ kind, point }));
  const [point, to] = ends;
  if (!LINES.includes(name) || point === to) return [];
  return [{ kind: name === "AR" ? "arrow" : "line", point, to }];
}

function propertyOf(mark: Mark, size: number): Property {
  const at = nameOf(mark.point, size);
  if (mark.kind === "label") return { name: "LB", value: `${at}:${mark.text}` };
  if (!("to" in mark)) return { name: SHAPE_NAMES[mark.kind], value: at };
  return { name: mark.kind === "arrow" ? "AR" : "LN", value: `${at}:${nameOf(mark.to, size)}` };
}

/** The two points of "aa:cc", or the one of "aa" twice. */
function endsOf(value: string, size: number): [Point, Point] | null {
  const [first, last = first, more] = value.split(":");
  const [from, to] = [pointNamed(first, size), pointNamed(last, size)];
  return from === null || to === null || more !== undefined ? null : [from, to];
}

function rectangle(corners: [Point, Point], size: number): Point[] {
  const [from, to] = corners.map((corner) => rowAndCol(corner, size));
  const points = [];
  for (let row = from.row; row <= to.row; row++) {
    for (let col = from.col; col <= to.col; col++) points.push(row * size + col);
  }
  return points;
}

function pointNamed(name: string, size: number): Point | null {
  const [col, row] = [name.charCodeAt(0) - FIRST_LETTER, name.charCodeAt(1) - FIRST_LETTER];
  const isOnBoard = name.length === 2 && Math.min(row, col) >= 0 && Math.max(row, col) < size;
  return isOnBoard ? row * size + col : null;
}

function nameOf(point: Point, size: number): string {
  const { row, col } = rowAndCol(point, size);
  return String.fromCharCode(FIRST_LETTER + col, FIRST_LETTER + row);
}
