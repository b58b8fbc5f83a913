import { useEffect } from "preact/hooks";
import { save } from "../lib/storage";
import { useStore } from "../lib/store";
import { hasCard, sheet, you } from "../net/company";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { t } from "./strings";

/** Offers a card once, below a guest's first finished match. */
export default function Offer() {
  useEffect(() => void save("card.offered", true), []);
  if (hasCard(useStore(you))) return null;
  return (
    <Notice text={t("keep.offer")}>
      <Button onClick={() => sheet.set({ kind: "keep" })}>{t("keep.title")}</Button>
    </Notice>
  );
}
