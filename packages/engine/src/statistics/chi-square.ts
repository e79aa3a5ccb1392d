import { sum } from '../dice/pool';

/**
 * The chance of a chi-square this large or larger, to about 1e-14. This is the series for the
 * incomplete gamma function; the libraries that have it would add a fifth to the viewer's size.
 */
export function chiSquareTail(chiSquare: number, degrees: number): number {
  const [a, x] = [degrees / 2, chiSquare / 2];
  if (x > a + 40 + 10 * Math.sqrt(a)) return 0;
  // The first term is x^a e^-x / Γ(a + 1), built up from a = 0 or a = 1/2.
  let term = degrees % 2 === 0 ? Math.exp(-x) : 2 * Math.exp(-x) * Math.sqrt(x / Math.PI);
  for (let k = a; k >= 1; k--) term *= x / k;
  let below = 0;
  for (let k = a + 1; k <= x + 1 || term > 1e-18; k++) {
    below += term;
    term *= x / k;
  }
  return Math.max(0, 1 - below);
}

/** Pearson's test of whether each face came up equally often. */
export function testFaces(counts: readonly number[]): { chiSquare: number; p: number } {
  const expected = sum(counts) / counts.length;
  const chiSquare = sum(counts.map((count) => (count - expected) ** 2 / expected));
  return { chiSquare, p: chiSquareTail(chiSquare, counts.length - 1) };
}
