/** `EFFORT=5 npx vitest run` plays five times as many random cases, and other ones. */
export const EFFORT = Number(process.env.EFFORT ?? 1);

/** The options of `fc.assert` for a property that is usually tried on this many cases. */
export const cases = (usual: number) => ({
  seed: EFFORT,
  numRuns: usual * EFFORT,
  endOnFailure: true,
});
