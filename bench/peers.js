// The peers, each given Broadside's own reducer. They are loaded as they would be in production.
import { createRequire } from 'node:module';

process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');
const { instrument } = await import('@redux-devtools/instrument');
const { legacy_createStore: createStore } = await import('redux');

/** boardgame.io's debug panel rewinds by running its reducer over the log again from the start. */
export function boardgameRewind({ stepUnder }, { rules, events }) {
  const step = stepUnder(rules);
  // It wants a state that it can serialise, so it keeps the battle and not the chain of undos.
  const slim = ({ battle, record }) => ({ battle, record, earlier: null });
  let fold;
  const game = {
    setup: () => slim((fold = step(undefined, events[0]))),
    moves: { apply: (_context, event) => slim((fold = step(fold, event))) },
    disableUndo: true,
  };
  const initial = InitializeGame({ game, numPlayers: 1 });
  const reducer = CreateGameReducer({ game, isClient: false });
  const actions = events.map((event) => ({
    type: 'MAKE_MOVE',
    payload: { type: 'apply', args: [event], playerID: '0' },
  }));

  return (seq) => {
    let state = initial;
    fold = initial.G;
    for (let next = 1; next <= seq; next++) state = reducer(state, actions[next]);
    return state.G;
  };
}

/** Dispatches each event to a store that Redux DevTools instruments. It neither validates nor hashes. */
export function devtoolsDispatch({ stepUnder }, { rules, events }) {
  const step = stepUnder(rules);
  const store = createStore(
    (fold = null, { event }) => (event ? step(fold ?? undefined, event) : fold),
    instrument(),
  );
  for (const event of events) store.dispatch({ type: 'event', event });
  return store.getState();
}
