import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';

/** Lower-case hex SHA-256 of a text's UTF-8. */
export type Sha256 = (text: string) => string;

declare const TextEncoder: new () => {
  encodeInto(text: string, bytes: Uint8Array): { readonly written: number };
};

const encoder = new TextEncoder();
/** Shared by every hash, since a browser takes longer to make new bytes than to hash them. */
let bytes = new Uint8Array();

let digest: Sha256 = (text) => {
  // UTF-8 has at most three bytes for each unit of a string.
  if (bytes.length < 3 * text.length) bytes = new Uint8Array(3 * text.length);
  return bytesToHex(sha256(bytes.subarray(0, encoder.encodeInto(text, bytes).written)));
};

/** Replaces the engine's SHA-256 with the platform's own, where that is synchronous and faster. */
export function hashWith(native: Sha256): void {
  digest = native;
}

export const sha256Hex: Sha256 = (text) => digest(text);

/** RFC 8785 canonical JSON. If the keys are already sorted, `JSON.stringify` gives the same text far faster. */
export const canonicalJson = (value: unknown): string =>
  keysInOrder(value) ? JSON.stringify(value) : (canonicalize(value) ?? '');

function keysInOrder(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (Array.isArray(value)) return value.every(keysInOrder);
  let previous = '';
  for (const key in value) {
    const inner = (value as Record<string, unknown>)[key];
    if (inner === undefined) continue;
    if (key < previous || !keysInOrder(inner)) return false;
    previous = key;
  }
  return true;
}

/** The hash that an event should have after the event with the hash `previous`. */
export function hashOf(previous: string, event: object): string {
  return sha256Hex(previous + canonicalJson({ ...event, hash: undefined }));
}

/** Whether two values are the same JSON, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in left) if (!sameJson(left[key], right[key])) return false;
  for (const key in right) if (right[key] !== undefined && !Object.hasOwn(left, key)) return false;
  return Array.isArray(a) === Array.isArray(b);
}
