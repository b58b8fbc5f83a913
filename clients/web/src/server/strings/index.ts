import { defineStrings } from "../../i18n";
import en from "./en";

export const serverText = defineStrings(en, {
  ckb: () => import("./ckb"),
  ar: () => import("./ar"),
  tr: () => import("./tr"),
});
