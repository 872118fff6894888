import { say } from "../words.js";
import { h } from "./dom.js";
import { attempt, closeDialog, notify, openDialog } from "./screen.js";
import { unlessWorking } from "./slips.js";

/** @typedef {import("./dom.js").Attributes} Attributes */

/** @param {Child} label @param {() => unknown} action @param {Attributes} more */
export function button(label, action, more = {}) {
  const onclick = (/** @type {{currentTarget: Element}} */ { currentTarget }) =>
    unlessWorking(currentTarget, () => attempt(action));
  return h("button", { type: "button", onclick, ...more }, label);
}

/** @param {Child} label @param {() => unknown} action @param {Attributes} more */
export const primaryButton = (label, action, more = {}) => button(label, action, { class: "primary", ...more });

/** @param {Child} label @param {Child} control */
export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

/** @param {(input: HTMLInputElement) => unknown} action */
export const withInput =
  (action) =>
  (/** @type {{target: HTMLInputElement}} */ { target }) =>
    attempt(() => action(target));

/**
 * @param {string} label @param {[string | number, string][]} choices Each a value and its name.
 * @param {string | number} chosen @param {(value: string) => unknown} choose
 */
export const select = (label, choices, chosen, choose) =>
  field(
    label,
    h(
      "select",
      { "aria-label": label, onchange: withInput(({ value }) => choose(value)) },
      choices.map(([value, name]) => h("option", { value, selected: String(value) === String(chosen) }, name)),
    ),
  );

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export const checkbox = (label, checked, change) =>
  h(
    "label.check",
    {},
    h("input", { type: "checkbox", checked, "data-controlled": true, onchange: withInput((it) => change(it.checked)) }),
    label,
  );

/** @param {string} label @param {(file: File) => unknown} take */
export const fileButton = (label, take) =>
  h(
    "label.button",
    {},
    label,
    h("input.unseen", {
      type: "file",
      onchange: withInput(async (input) => {
        if (input.files?.length) await take(input.files[0]);
        input.value = "";
      }),
    }),
  );

/**
 * One line of text, sent with Enter.
 * @param {string} label
 * @param {string} verb
 * @param {(text: string) => unknown} send
 */
export const textForm = (label, verb, send, required = true) =>
  h(
    "form.inline",
    {
      onsubmit(/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) {
        event.preventDefault();
        const text = String(new FormData(event.target).get("text"));
        event.target.reset();
        attempt(() => send(text));
      },
    },
    h("input", {
      name: "text",
      "aria-label": label,
      placeholder: label,
      autocomplete: "off",
      maxlength: 300,
      required,
    }),
    h("button", {}, verb),
  );

/** @param {string} label @param {string} link */
export function linkToShare(label, link) {
  const copy = () => navigator.clipboard.writeText(link).then(() => notify(say("copied")));
  const onfocus = withInput((input) => input.select());
  return h(
    "div.inline",
    {},
    field(label, h("input", { readonly: true, value: link, "data-controlled": true, onfocus })),
    // Browsers keep the clipboard from plain HTTP, as on a LAN.
    isSecureContext && button(say("copy"), copy),
  );
}

/**
 * Asks before something that cannot be undone.
 * @param {string} label The dialog's title, and its button.
 * @param {Child} warning
 * @param {() => unknown} act
 */
export function askFirst(label, warning, act) {
  const goAhead = async () => {
    await act();
    closeDialog();
  };
  openDialog(label, () => [
    h("p", {}, warning),
    h("div.buttons", {}, button(say("cancel"), closeDialog), primaryButton(label, goAhead)),
  ]);
}

/** A button that asks first. @param {string} label @param {Child} warning @param {() => unknown} act */
export const confirmedButton = (label, warning, act) => button(label, () => askFirst(label, warning, act));
