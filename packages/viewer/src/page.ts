/** The entry of page.js. It is tiny, so that all that the first screen needs is fetched at once. */
import { loadBuiltInGames } from './rule-sets/built-in';

const hosted = document.querySelector('broadside-app')?.getAttribute('hosted');

void import('./app/register');
void loadBuiltInGames(JSON.stringify(hosted));
if (hosted) void import('./seat/register');
