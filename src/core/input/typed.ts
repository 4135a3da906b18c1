// What people type, before it is known which field it is for.

const SHOWN_CHARACTERS = 60;

export function shown(value: unknown): string {
  const text = typeof value === "object" && value !== null ? (Array.isArray(value) ? "[…]" : "{…}") : String(value);
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && value.trim() === "");
}

/** Takes "+10", "−10", "55 %" and "1,5". "1,500" means different things in different countries, so it is no number. */
export function toNumber(value: unknown): number {
  if (typeof value === "number") return value;
  if (typeof value !== "string" || value.length > SHOWN_CHARACTERS) return NaN;
  const text = value
    .normalize("NFKC")
    .replace(/\p{Dash}/u, "-")
    .replace(/^\s*([+-]?)\s*(.*?)\s*%?\s*$/, "$1$2")
    .replace(/,(?=\d{1,2}$)/, ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
}
