export type { LoadedGame } from './kit';
export { ShipActed, ShipChanged } from './outcomes';
export { changesInWords } from './plain-words';
