import { define } from '../define';
import { BroadsideReplay } from './replay';

define('broadside-replay', BroadsideReplay);

declare global {
  interface HTMLElementTagNameMap {
    'broadside-replay': BroadsideReplay;
  }
}
