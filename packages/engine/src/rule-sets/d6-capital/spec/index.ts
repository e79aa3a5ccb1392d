/** A ship and the options, as a battle file defines them. */
export * from './officer';
export * from './options';
export * from './setting';
export * from './ship';
export * from './weapon';
