import type { ComponentChildren } from "preact";
import { settingsFor, valueLabel } from "../home/options";
import { phrase } from "../i18n/phrase";
import { rulesOf } from "../net/house";
import type { Option, Options, State } from "../protocol/types.gen";
import { t } from "../strings";

function Facts({ offered, values }: { offered: Option[]; values: Options }) {
  return (
    <>
      {offered.map((option) => (
        <div key={option.name}>
          <dt>{phrase(option.label)}</dt>
          <dd>{valueLabel(option, values[option.name] ?? option.default)}</dd>
        </div>
      ))}
    </>
  );
}

/** The rules that this table plays, with the value of every option and setting. */
export function TableRules({ state, children }: { state: State; children?: ComponentChildren }) {
  const rules = rulesOf(state);
  if (!rules) return null;
  return (
    <div class="stack">
      <p>{phrase(rules.summary)}</p>
      <dl class="facts">
        <Facts offered={rules.options} values={state.options} />
      </dl>
      {children}
      <h3>{t("new.table")}</h3>
      <dl class="facts">
        <Facts offered={settingsFor(state.game, rules)} values={{ ...state.settings }} />
      </dl>
    </div>
  );
}
