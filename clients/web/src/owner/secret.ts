// What opens the owner's API: the secret as it was typed, or the session for which a link's ticket was traded.
const KEY = "teahouse.owner";

/** It lasts as long as the tab, since the next person at this browser may be a guest. */
export function keepSecret(secret: string): void {
  try {
    sessionStorage.setItem(KEY, secret);
  } catch {
    // Without storage, a reload asks again.
  }
}

export function findSecret(): string {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

export const isSession = (secret: string): boolean => secret.startsWith("session.");
