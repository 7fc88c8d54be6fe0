// Logging in and registering. The server has already made sure that `next` is on this site.

import { post } from "../../lib/api.js";
import { onSubmit, typed } from "./forms.js";

onSubmit("entrance", async ({ dataset }) => {
  await post(dataset.route ?? "", { name: typed("name"), password: typed("password") });
  return dataset.next;
});
