export { isLink, momentIn } from './address';
export { holdsLog } from './holds-log';
export { formatTime } from './link-items';
export * from './open';
export * from './parse-link';
export { deflated } from './packing';
