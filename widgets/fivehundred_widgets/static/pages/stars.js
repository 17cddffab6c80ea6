// A lesson's stars, which arrive when the learner does, and not while they are still at the last table.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { h } from "../blocks/draw.js";

/** @param {{earned: number, of: number}} props */
export function Stars({ earned, of }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [isInSight, setInSight] = useState(false);
  useLayoutEffect(() => {
    const watcher = new IntersectionObserver(
      (seen) => setInSight(Boolean(seen.at(-1)?.isIntersecting)),
      { threshold: 0.9 },
    );
    if (ref.current) watcher.observe(ref.current);
    return () => watcher.disconnect();
  }, []);
  const stars = Array.from({ length: of }, (_, at) => h("i", { "data-earned": at < earned }));
  return h(
    "div",
    {
      ref,
      class: "fh-stars",
      role: "img",
      "aria-label": `${earned} of ${of} stars`,
      "data-in-sight": isInSight,
    },
    stars,
  );
}
