/** The entry of broadside.js, the replay and its worker in one script. Every exported page carries it. */
import './worker-entry';
import './replay/register';
