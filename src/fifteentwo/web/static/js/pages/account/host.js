// A host's page for one account: a link to reset its password, and a new name.

import { post } from "../../lib/api.js";
import { byId } from "../../ui/dom.js";
import { onSubmit, typed } from "./forms.js";

const { name } = byId("hosted").dataset;
const link = byId("link", HTMLInputElement);

onSubmit("link-form", async () => {
  const { url, this_computer_only } = await post("/host/reset-link", { name });
  link.value = url;
  byId("made").hidden = false;
  byId("only-here").hidden = !this_computer_only;
  link.select();
});

onSubmit("rename-form", async () => {
  await post("/host/rename", { name, new_name: typed("new-name") });
  const next = `/host/account?${new URLSearchParams({ name: typed("new-name") })}`;
  // Back must not lead to the old name, which no account has any more.
  history.replaceState(null, "", next);
  return next;
});
