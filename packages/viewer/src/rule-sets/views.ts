/** Every built-in game's look, for where there is no page to load them one by one. */
import.meta.glob('./*/view.ts', { eager: true });
