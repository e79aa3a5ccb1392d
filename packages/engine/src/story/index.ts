export { type Audience, Scene } from './audience';
export * from './goals';
export * from './headline';
export * from './passage';
export * from './rolls';
export * from './rounds';
export * from './sheets';
