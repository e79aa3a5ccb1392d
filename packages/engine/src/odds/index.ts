export * from './chance';
export * from './harm';
export * from './odds';
export * from './preview';
