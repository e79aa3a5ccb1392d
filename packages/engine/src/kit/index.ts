export type { LoadedGame } from './kit';
export { ShipActed, ShipChanged } from './outcomes';
export { changesInWords, valueInWords } from './plain-words';
