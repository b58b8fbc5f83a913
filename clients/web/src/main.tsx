import { render } from "preact";
import { App } from "./app/App";
import { readFragment } from "./app/Door";
import { startLanguage } from "./app/language";
import { preferences } from "./lib/preferences";
import { followLinks } from "./lib/router";
import { clearStorage } from "./lib/storage";
import { you } from "./net/company";
import { loadHouse } from "./net/house";
import { identity, keepCookie, remember } from "./net/identity";
import { link } from "./net/session";
import { guardPresses } from "./ui/presses";

const FIRST_PAINT_PATIENCE_MS = 2500;

function applyPreferences(): void {
  document.documentElement.classList.toggle("large", preferences.get().large);
}

async function start(root: HTMLElement): Promise<void> {
  applyPreferences();
  preferences.subscribe(applyPreferences);
  link.status.subscribe(() => {
    const status = link.status.get();
    if (status !== "forgotten" && status !== "signed_out") return;
    // A name that was kept here would come back with the next hello.
    remember(null);
    you.set(null);
    void keepCookie();
    if (status === "forgotten") clearStorage();
  });
  guardPresses();
  followLinks();
  if (!location.pathname.startsWith("/owner")) {
    readFragment();
    addEventListener("hashchange", readFragment);
    // A call reaches a player even on a page that asks nothing of the house.
    if (identity.get()?.token && !location.pathname.startsWith("/wall")) link.open();
  }
  // The house may set the language, and a page that starts in the wrong one would jump.
  const ready = loadHouse().then(startLanguage);
  await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, FIRST_PAINT_PATIENCE_MS))]);
  render(<App />, root);
}

void start(document.getElementById("app") ?? document.body);
