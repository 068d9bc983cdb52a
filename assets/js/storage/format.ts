import * as v from "valibot";

/** A kind of stored data. Its text is `{"version": N, "data": …}`. */
export interface Format<T> {
  key: string;
  version: number;
  schema: v.GenericSchema<unknown, T>;
}

export function encode<T>({ version }: Format<T>, data: T): string {
  return JSON.stringify({ version, data });
}

/** Gives null for text that is damaged, or of another version. */
export function decode<T>({ version, schema }: Format<T>, text: string): T | null {
  const stored = v.pipe(
    v.string(),
    v.parseJson(),
    v.object({ version: v.literal(version), data: schema }),
  );
  const result = v.safeParse(stored, text, { abortEarly: true });
  return result.success ? result.output.data : null;
}
