"""Making Chromium behave like an old or a slow phone."""

import json
from functools import cache

from fivehundred.tools.programs import NODE_MODULES
from tests.support.tools import FROM_NPM, need

# anywidget complains of each model that it gives up on.
GAVE_UP = ("Failed to initialize model",)

# A widget's code is loaded from a blob. The page freezes as the first ones are made, and they load
# only after the timers that fell due meanwhile.
_STALL = """{
  const makeUrl = URL.createObjectURL;
  const late = "await new Promise((done) => setTimeout(done, 100));";
  URL.createObjectURL = (blob) => {
    if (!window.stalled) setTimeout(() => {
      for (const end = Date.now() + 2500; Date.now() < end; );
    });
    window.stalled = true;
    return makeUrl(blob.type.includes("javascript") ? new Blob([late, blob], blob) : blob);
  };
}"""


def with_a_stall(profile):
    profile.add_init_script(_STALL)
    return profile


@cache
def compatibility():
    """MDN's tables of what each browser has."""
    path = NODE_MODULES / "@mdn" / "browser-compat-data" / "data.json"
    need(path.is_file(), FROM_NPM)
    return json.loads(path.read_text(encoding="utf-8"))


def is_in_safari(feature, version):
    """On an iPhone, under its own name."""
    support = feature["__compat"]["support"]["safari_ios"]
    for entry in support if isinstance(support, list) else [support]:
        added = str(entry["version_added"]).lstrip("≤")
        renamed = entry.keys() & {"prefix", "alternative_name", "flags"}
        if added[0].isdigit() and float(added) <= version and not renamed:
            return True
    return False


def lacking_in_safari(version):
    """Each is an interface's name, and perhaps a member's."""
    data, lacking = compatibility(), []
    for name, feature in (data["api"] | data["javascript"]["builtins"]).items():
        if "__compat" not in feature:
            continue
        if not is_in_safari(feature, version):
            lacking.append([name])
            continue
        for member, part in feature.items():
            if member != name and "__compat" in part and not is_in_safari(part, version):
                lacking.append([name, member])
    return lacking


_TAKE_AWAY = """for (const [name, member] of %s) {
  if (!member) delete window[name];
  else if (name === "Window") delete window[member];
  else if (member.endsWith("_static")) delete window[name]?.[member.replace("_static", "")];
  else if (member in (window[name]?.prototype ?? {})) delete window[name].prototype[member];
  else delete window[name]?.[member];
}"""


def as_old_as_safari(profile, version):
    profile.add_init_script(_TAKE_AWAY % json.dumps(lacking_in_safari(version)))
    return profile
