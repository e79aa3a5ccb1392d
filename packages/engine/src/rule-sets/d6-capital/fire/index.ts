export { Fire } from './order';
