import { settingsFor, valueLabel } from "../home/options";
import { phrase } from "../i18n/phrase";
import { rulesOf } from "../net/house";
import type { Option, Options, State } from "../protocol/types.gen";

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
export function TableRules({ state }: { state: State }) {
  const rules = rulesOf(state);
  if (!rules) return null;
  return (
    <div class="stack">
      <p>{phrase(rules.summary)}</p>
      <dl class="facts">
        <Facts offered={rules.options} values={state.options} />
        <Facts offered={settingsFor(state.game, rules)} values={{ ...state.settings }} />
      </dl>
    </div>
  );
}
