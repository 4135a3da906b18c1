import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { deflateSync, inflateSync, strFromU8 } from "fflate";
import { fromBase64, toBase64 } from "../../core/base64";
import { FORMAT, isNewerFormat, isReadableFormat } from "../../core/format/migrations";

// Seals and unseals values: compresses, pads and encrypts them. docs/maintainers/stored-format.md describes the sealed
// text.

/** 32 bytes, in hexadecimal. */
export type Key = string;

/** Why something stored can't be read. */
export type UnreadableCause = "keyMissing" | "damaged" | "newer";

export class Unreadable extends Error {
  override readonly cause: UnreadableCause;

  constructor(cause: UnreadableCause) {
    super(cause);
    this.cause = cause;
  }
}

const cipher = managedNonce(xchacha20poly1305);

/** 16 characters that only a holder of the key can work out from the text. */
export function keyedHash(key: Key, text: string): string {
  return bytesToHex(hmac(sha256, hexToBytes(key), utf8ToBytes(text))).slice(0, 16);
}

/** A key's label identifies it in public without revealing it. */
export function labelOf(key: Key): string {
  return keyedHash(key, "label");
}

/** Reads the unencrypted start of a sealed text. The label is undefined unless this release can read the format. */
export function sealedHeading(sealed: string): { format: number; label?: string } {
  const [, digits, label] = /^(\d+):(?:([0-9a-f]{16}):)?/.exec(sealed) ?? [];
  const format = Number(digits);
  return { format, label: isReadableFormat(format) ? label : undefined };
}

/** The label of the key that a text was sealed with. */
export function sealedLabel(sealed: string): string | undefined {
  return sealedHeading(sealed).label;
}

export function deflated(value: unknown): Uint8Array {
  return deflateSync(utf8ToBytes(JSON.stringify(value)));
}

/**
 * Compresses a value, pads it to `bytes` and encrypts it. Content that doesn't fit is never cut: the padded size
 * doubles until it does.
 */
export function seal(key: Key, purpose: string, value: unknown, bytes: number): string {
  const content = deflated(value);
  let paddedBytes = bytes;
  while (paddedBytes < content.length) paddedBytes *= 2;
  // A deflated stream marks its own end, so the zeros after it need no length.
  const padded = new Uint8Array(paddedBytes);
  padded.set(content);
  const heading = `${FORMAT}:${labelOf(key)}:`;
  return heading + toBase64(cipher(hexToBytes(key), utf8ToBytes(heading + purpose)).encrypt(padded));
}

/**
 * Throws `Unreadable` unless the text was sealed for this purpose, with a key that `findKey` finds. So whatever this
 * returns was written by Astray, in the format that its heading names, and needs no validation.
 */
export function unseal<Content>(findKey: (label: string) => Key | undefined, purpose: string, sealed: string): Content {
  const { format, label } = sealedHeading(sealed);
  if (!label) throw new Unreadable(isNewerFormat(format) ? "newer" : "damaged");
  const key = findKey(label);
  if (!key) throw new Unreadable("keyMissing");
  const heading = `${format}:${label}:`;
  try {
    const bytes = fromBase64(sealed.slice(heading.length));
    return JSON.parse(strFromU8(inflateSync(cipher(hexToBytes(key), utf8ToBytes(heading + purpose)).decrypt(bytes))));
  } catch {
    throw new Unreadable("damaged");
  }
}
