export { type Awaited, awaited } from './awaited';
export { type Fetch, parseSeatLink, type SeatLink } from './host-connection';
export * from './hosted-table';
export type { JournalStore } from './journal';
export * from './lobby';
export { deviceCode, type Notice } from './notices';
export { checkAllowed } from './permissions';
export {
  type PollQuery,
  type Reply,
  statusOf,
  TABLE_ROUTES,
  type TableRoute,
  type TableView,
} from './protocol';
export * from './screen';
export * from './seat-client';
export type { SeatStatus } from './seat-state';
export { checkSeat, NO_SETTINGS, type SeatView, TableSettings } from './seats';
export { type Character, defaultSeats, type SeatChoice, seatChoices, type Seating } from './shares';
export * from './standing-choices';
export type { Alarm, CopyStore } from './witness';
