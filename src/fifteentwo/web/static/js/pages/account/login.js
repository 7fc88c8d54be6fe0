// Logging in and registering. The server has already made sure that `next` is on this site.

import { post } from "../../lib/api.js";
import { onSubmit, typed } from "./forms.js";

onSubmit("entrance", async ({ dataset }) => {
  const [name, password, code] = ["name", "password", "join-code"].map(typed);
  await post(dataset.route ?? "", { name, password, ...(code && { join_code: code }) });
  return dataset.next;
});
