/** Every built-in game's look, for where there is no page to load them one by one. */
import './d10-dogfight/view';
import './d6-capital/view';
