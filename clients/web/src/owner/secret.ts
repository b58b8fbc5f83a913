const KEY = "teahouse.owner";

/** The secret lasts as long as the tab, since the next person at this browser may be a guest. */
export function keepSecret(secret: string): void {
  try {
    sessionStorage.setItem(KEY, secret);
  } catch {
    // Without storage, a reload asks again.
  }
}

/** Takes the secret from the link that opened the page, and out of the address bar. */
export function findSecret(): string {
  const linked = new URLSearchParams(location.hash.slice(1)).get("secret");
  if (linked) {
    history.replaceState(history.state, "", location.pathname + location.search);
    keepSecret(linked);
    return linked;
  }
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}
