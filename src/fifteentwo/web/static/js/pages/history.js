// The history page, whose list the server has already written.

import { localiseDates } from "../ui/dates.js";

localiseDates();
