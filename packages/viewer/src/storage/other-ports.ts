import { hasLobby, lobby } from './lobby';

/** A browser keeps its storage by port, but its cookies by host, so they can say where else it has battles. */

const SECONDS_KEPT = 400 * 24 * 3600;

export function noteBattlesHere(count: number): void {
  if (hasLobby())
    document.cookie = `broadside-${location.port}=${count}; max-age=${count && SECONDS_KEPT}; samesite=strict`;
}

export const battlesElsewhere = (): { port: string; count: number }[] =>
  [...(hasLobby() ? document.cookie : '').matchAll(/\bbroadside-(\d+)=(\d+)/g)]
    .map(([, port = '', count]) => ({ port, count: Number(count) }))
    .filter(({ port }) => port !== location.port);

export async function visitPort(port: string): Promise<void> {
  location.assign(`${await lobby.serveAt(port)}&home`);
}
