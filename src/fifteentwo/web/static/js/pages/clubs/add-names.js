// Adding members from a typed or pasted list, or from a file, by way of a preview.

/** @import { MemberView, Preview } from "../../lib/types.js" */

import { Problem, post } from "../../lib/api.js";
import { attempt } from "../../ui/attempt.js";
import { byId, fill, h, setText } from "../../ui/dom.js";
import { onSubmit } from "../account/forms.js";
import { renew } from "../renew.js";
import { keepDraft } from "./draft.js";

const LARGEST_FILE = 400_000;

const route = `/clubs/${byId("add-names").dataset.club}/roster`;
const [text, file] = [
  byId("names-text", HTMLTextAreaElement),
  byId("names-file", HTMLInputElement),
];
const [typing, previewing] = [byId("names-form"), byId("preview-form")];
const draft = keepDraft(typing, ".field");
if (draft.differs()) byId("add-names").setAttribute("open", "");
const ticked = () =>
  [...previewing.querySelectorAll(":checked")].map((box) => box.getAttribute("value"));

/** @param {boolean} preview */
function show(preview) {
  [typing.hidden, previewing.hidden] = [preview, !preview];
  setText(byId("names-added"), "");
}

function count() {
  const { length } = ticked();
  setText(byId("add-previewed"), `Add ${length} ${length === 1 ? "member" : "members"}`);
}

/** @param {string} list */
async function preview(list) {
  /** @type {Preview} */
  const { lines } = await post(`${route}/preview`, { text: list });
  const boxes = lines.map(({ text, is_name, known }) => {
    const note = !is_name
      ? "This does not look like a name."
      : known && "Already a member. Tick it if this is someone else.";
    const box = h("input", { type: "checkbox", value: text, checked: !note });
    return h(
      "label",
      { class: "check" },
      box,
      h("span", {}, h("bdi", {}, text), note && h("small", { class: "soft" }, note)),
    );
  });
  fill(byId("preview"), boxes);
  count();
  show(true);
  byId("add-previewed").focus();
}

/**
 * Unlike `Blob.text`, this obeys the mark at the start of a file, as in Excel's "Unicode Text".
 * @param {File} chosen
 * @returns {Promise<string>}
 */
function read(chosen) {
  if (chosen.size > LARGEST_FILE) {
    throw new Problem(
      0,
      `That file is over ${LARGEST_FILE / 1000} KB. Copy just the names, and paste them here.`,
    );
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Problem(0, "That file could not be read."));
    reader.readAsText(chosen);
  });
}

onSubmit("names-form", () => preview(text.value));
file.addEventListener("change", () => {
  const [chosen] = file.files ?? [];
  const errorLine = /** @type {Element} */ (typing.querySelector(".error"));
  if (chosen) attempt(file, errorLine, async () => preview(await read(chosen)));
  // The same file may be chosen again, once it has been put right.
  file.value = "";
});
previewing.addEventListener("change", count);
byId("preview-back").addEventListener("click", () => show(false));

onSubmit("preview-form", async () => {
  if (!ticked().length) throw new Problem(0, "No name is ticked.");
  /** @type {{members: MemberView[]}} */
  const { members } = await post(route, { names: ticked() });
  text.value = "";
  draft.forget();
  await renew();
  show(false);
  setText(byId("names-added"), `${members.length} added.`);
  document.dispatchEvent(new CustomEvent("added", { detail: members.map(({ id }) => id) }));
});
