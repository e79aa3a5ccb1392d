/** What the command line uses. Nothing that is reached from here may need a DOM. */
import '../rule-sets/views';

export { type Font, remembering, weightOf } from '../drawing/text';
export { el, toMarkup } from '../drawing/svg';
export { drawPicture, type PictureFormat, type PictureOptions } from './picture';
export type { Renderer } from './renderer';
