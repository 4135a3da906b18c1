/** `text` is a key under `ASTRAY.Setup`. Nothing in `data` may come from a journey, a key, or a name in the world. */
export interface Finding {
  verdict: "passed" | "warning" | "failed" | "skipped";
  text: string;
  data?: Record<string, string | number>;
}

export function found(verdict: Finding["verdict"], text: string, data?: Finding["data"]): Finding {
  return { verdict, text, data };
}
