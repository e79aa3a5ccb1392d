/** Why an order that today's rules would take is refused in an older log, and what to do about it. */
export const onlyInNewerRules = (version: number, what: string): string =>
  `this battle began under rules version ${version}, which has no ${what}. A new battle has it: carry the ships over with "broadside export LOG --format ships", or open this log on the new-battle screen`;
