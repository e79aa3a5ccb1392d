/** The entry of replay.js, which draws a replay first and loads everything else when it is wanted. */
import { define } from './kit/define';
import { loadPageGames } from './model/games';
import './replay/register';

const app = document.querySelector('broadside-app');
if (app)
  void Promise.all([import('./app/app'), loadPageGames([], app.getAttribute('hosted'))]).then(
    ([{ BroadsideApp }]) => define('broadside-app', BroadsideApp),
  );

// A player is waiting, so their page is fetched beside the rest and not after it.
if (location.hash.startsWith('#seat=')) void import('./seat/register');
