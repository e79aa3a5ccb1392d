/** The entry of replay.js, which draws a replay first and loads everything else when it is wanted. */
import './replay/register';
