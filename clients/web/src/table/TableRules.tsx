import type { ComponentChildren } from "preact";
import { OptionFacts, settingsFor } from "../home/options";
import { phrase } from "../i18n/phrase";
import { rulesOf } from "../net/house";
import type { State } from "../protocol/types.gen";
import { t } from "../strings";

/** The rules that this table plays, with the value of every option and setting. */
export function TableRules({ state, children }: { state: State; children?: ComponentChildren }) {
  const rules = rulesOf(state);
  if (!rules) return null;
  return (
    <div class="stack">
      <p>{phrase(rules.summary)}</p>
      <OptionFacts offered={rules.options} values={state.options} />
      {children}
      <h3>{t("new.table")}</h3>
      <OptionFacts offered={settingsFor(state.game, rules)} values={{ ...state.settings }} />
    </div>
  );
}
