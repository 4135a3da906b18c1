import { strFromU8, strToU8 } from "fflate";

// Browsers and Node both have these. They represent each byte as one character.
declare function btoa(bytes: string): string;
declare function atob(base64: string): string;

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true));
}

/** Throws if the text is not base64. */
export function fromBase64(text: string): Uint8Array {
  return strToU8(atob(text), true);
}
