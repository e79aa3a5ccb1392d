import { reject } from '@broadside/engine';

/** Fetches an address, or throws a `Refusal` that says why not. A 304 answers a request that gave an ETag. */
export async function fetched(address: string, options?: RequestInit): Promise<Response> {
  const fail = (cause: string): never => reject(`${address} could not be fetched: ${cause}`);
  const response = await fetch(address, options).catch(() => fail('the server does not answer'));
  return response.ok || response.status === 304
    ? response
    : fail(`the server answered ${response.status}`);
}
