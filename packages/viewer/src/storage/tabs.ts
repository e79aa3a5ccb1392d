import { Observable } from 'rxjs';

/** How this browser's tabs hear that one of them has written something. `what` is a battle's id, or the hangar. */

const channel = (what: string): BroadcastChannel => new BroadcastChannel(`broadside ${what}`);

export function tellTabs(what: string): void {
  const tabs = channel(what);
  tabs.postMessage('changed');
  tabs.close();
}

/** Emits when any tab has told of a change, this one included. */
export const changesTo = (what: string): Observable<void> =>
  new Observable((subscriber) => {
    const tabs = channel(what);
    tabs.onmessage = () => subscriber.next();
    return () => tabs.close();
  });
