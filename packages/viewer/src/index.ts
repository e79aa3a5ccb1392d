/** The entry of `broadside/viewer`. Importing it registers `<broadside-replay>`. */
import './replay/register';

export { BroadsideReplay } from './replay/replay';
