import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser allows it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let held: Promise<WakeLockSentinel | null> | undefined;
    // The browser drops the lock whenever the page is hidden.
    const take = () => {
      if (!document.hidden) held = navigator.wakeLock.request("screen").catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void held?.then((lock) => lock?.release());
    };
  }, [wanted]);
}
