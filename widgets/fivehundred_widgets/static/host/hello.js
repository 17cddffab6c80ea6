// What Python must be told before it can show a page.
import { linkTo, onTheSite } from "./hosts.js";
import { readAll, readVisit } from "./storage.js";

/** The date where the learner is. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

export function helloMessage() {
  const search = onTheSite() ? location.search.slice(0, 10000) : "";
  return {
    type: "hello",
    ...readAll(),
    search,
    address: linkTo("./"),
    visit: readVisit()?.query ?? "",
    today: today(),
    utc_offset: -60 * new Date().getTimezoneOffset(),
  };
}
