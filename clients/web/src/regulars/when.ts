import { language } from "../i18n";

export const when = (time: number): string =>
  new Date(time).toLocaleString([`${language()}-u-nu-latn`, "en-GB"], { dateStyle: "short", timeStyle: "short" });
