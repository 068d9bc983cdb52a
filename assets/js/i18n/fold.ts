/** Ignores case, accents and full-width forms, and lets "15x15" find "15×15". */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("×", "x")
    .toLowerCase();
}
