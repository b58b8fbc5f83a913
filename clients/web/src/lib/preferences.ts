import { load, save } from "./storage";
import { createStore } from "./store";

interface Preferences {
  /** No sound and no buzz. */
  mute: boolean;
  /** The large, high-contrast mode, which styles find as html.large. */
  large: boolean;
  muteChat: boolean;
}

export const preferences = createStore<Preferences>({
  mute: false,
  large: false,
  muteChat: false,
  ...load<Partial<Preferences>>("preferences", {}),
});

export function setPreferences(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change });
  save("preferences", preferences.get());
}
