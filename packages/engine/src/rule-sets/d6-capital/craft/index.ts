/** The rules that only a single fighter or transport has. */
export * from './damage';
export * from './declare';
export * from './effects';
export * from './fuse';
export * from './repair';
export * from './shields';
