export type RefusalDetails = Record<string, string | number>;

/**
 * Bad input, or an order that makes no sense now. Nothing has changed when one is thrown.
 * The sentence for each code is in the language file, under `ASTRAY.Refusal`.
 */
export class Refusal extends Error {
  readonly code: string;
  readonly details: RefusalDetails;

  constructor(code: string, details: RefusalDetails = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
