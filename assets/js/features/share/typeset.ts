/** Draws text for a picture in the browser's own fonts, and gives the cover of each pixel of its box. */
export function typeset(text: string, size: number, width: number, height: number): Uint8Array {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the browser gave no canvas");
  const setSize = (pixels: number) => (context.font = `${pixels}px system-ui, sans-serif`);
  setSize(size);
  setSize(Math.min(size, (size * width) / context.measureText(text).width));
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  context.fillText(text, width / 2, height / 2);
  const { data } = context.getImageData(0, 0, width, height);
  return Uint8Array.from({ length: width * height }, (_, pixel) => data[4 * pixel + 3]);
}
