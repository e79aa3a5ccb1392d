/** Moving shield points between arcs, and power between systems. */
export * from './power';
export * from './shift-shields';
