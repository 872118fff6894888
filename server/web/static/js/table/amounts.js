// Fields for dividing an amount that is too great to click out a point at a time.

import { field, withInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { localised } from "./names.js";

const MOST_CLICKS = 10;
const MOST_FIELDS = 6;

/** Where the options are many, a click on one brings up its field. @param {import("./picker.js").Picker} picker */
export function amountFields(picker) {
  const { repeat, max, options } = picker.decision;
  if (!repeat || max <= MOST_CLICKS) return null;
  const shown = options.length <= MOST_FIELDS ? options : options.filter((each) => picker.hasAmount(each));
  return h(
    "div.amounts",
    {},
    shown.map((option) =>
      field(
        localised(option.label, option.card),
        h("input", {
          type: "number",
          min: 0,
          max,
          placeholder: 0,
          value: picker.timesPicked(option) || "",
          "data-controlled": true,
          oninput: withInput(({ valueAsNumber }) => picker.assign(option, valueAsNumber)),
        }),
      ),
    ),
  );
}
