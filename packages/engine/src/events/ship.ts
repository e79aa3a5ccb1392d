import * as z from 'zod';

export const Status = z.enum(['active', 'disabled', 'destroyed', 'withdrawn']);
export type Status = z.infer<typeof Status>;

/** A ship as it is defined, which never changes. A rule set adds its own fields. */
export interface Spec {
  readonly id: string;
  readonly name: string;
  readonly shortName?: string | undefined;
  readonly side: string;
}

/** What can change about a ship. A rule set adds its own fields. */
export interface Sheet {
  readonly status: Status;
}
