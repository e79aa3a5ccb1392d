export { LogFeed, type Update } from './feed';
export * from './kept-reserves';
export { LiveBattle, type LiveOptions, type SubmitOptions } from './live-battle';
export { type FollowOptions, LiveLog } from './live-log';
export * from './stores';
