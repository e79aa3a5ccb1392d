/** Importing this registers `<broadside-app>`. */
import { define } from '../kit/define';
import '../replay/register';
import { BroadsideApp } from './app';

define('broadside-app', BroadsideApp);
