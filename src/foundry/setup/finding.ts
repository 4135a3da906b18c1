/**
 * The result of one check of the set-up. `text` is a language key under `ASTRAY.Setup`. Nothing in `data` may come from
 * a journey, an encryption key, or a name in the world. A `count` in `data` chooses among the text's plural forms.
 */
export interface Finding {
  verdict: "passed" | "warning" | "failed" | "skipped";
  text: string;
  data?: Record<string, string | number>;
  /** The documents at fault, each with its scene or journal. The window names them, and the report never does. */
  documents?: { kind: "note" | "page"; name: string; parent: string }[];
}

export function found(verdict: Finding["verdict"], text: string, data?: Finding["data"]): Finding {
  return { verdict, text, data };
}
