"""Reading and working a section's blocks, as a learner would, with no browser."""

import re

from fivehundred_tutor.learner import rating


def blocks_in(shown):
    """Every block of a section, a list or a block, at any depth."""
    if hasattr(shown, "state"):
        shown = shown.state["blocks"]
    for block in [shown] if isinstance(shown, dict) else shown:
        if not isinstance(block, str):
            yield block
            yield from blocks_in(block.get("children", ()))


def find(shown, kind):
    """The blocks whose type, tag or look is `kind`."""
    return [
        block
        for block in blocks_in(shown)
        if kind in (block["type"], block.get("tag"), *block.get("look", "").split())
    ]


def words(block):
    return block if isinstance(block, str) else "".join(map(words, block.get("children", ())))


def texts(shown, *kinds):
    """The words of each block of the last kind, inside those of the kinds before it."""
    for kind in kinds:
        shown = find(shown, kind)
    return [words(block) for block in shown]


def controls(section):
    """The boxes, choices and buttons, by label. Each has `options` and a `value`."""
    found = {}
    for block in blocks_in(section):
        if block["type"] in ("button", "choice", "textBox") and "id" in block:
            label = block.get("name") or block.get("label") or words(block)
            found[label] = {"options": [], "value": ", ".join(block.get("chosen", []))} | block
    return found


def said(section):
    return section.state["message"]["text"]


def send(section, id, value=""):
    """Gives what the section then says. Bytes go as a file."""
    if isinstance(value, bytes):
        section.handle({"id": id}, [value])
    else:
        section.handle({"id": id, "value": value})
    return said(section)


def enter(section, label, text=""):
    """Choose an option, type in a box or press a button."""
    return send(section, controls(section)[label]["id"], text)


def paste(section, given):
    return send(section, "paste", given)


def to_copy(shown):
    (box,) = find(shown, "copy")
    return box["text"]


def to_download(shown):
    (file,) = [block["download"] for block in blocks_in(shown) if "download" in block]
    return file["text"]


def link_to_send(shown):
    (box,) = find(shown, "linkBox")
    return box["page"]


def listed_deals(section):
    return [
        {
            "id": row["id"],
            "title": texts(row, "b")[0],
            "text": texts(row, "small")[0],
            "points": texts(row, "strong")[0],
            "is_open": row.get("current", False),
        }
        for row in find(section, "past-deal")
    ]


def progress_shown(page):
    """What Your progress says."""
    skills = []
    for row in find(find(page, "skills"), "li"):
        title, level, _ = map(words, row["children"])
        percent = int(re.search(r"\d+", find(row, "i")[0]["attributes"]["style"])[0])
        tried, due = level != "not yet", level.endswith("due")
        skills.append({"title": title, "percent": percent, "tried": tried, "due": due})
    figures = [text.partition(" ") for text in texts(page, "figures", "p")]
    offers = [each["children"] for each in find(find(page, "way-in"), "notice")]
    ratings = texts(page, "rating", "b")
    return {
        "rating": int(ratings[0]) if ratings else None,
        "trend": texts(page, "rating", "p")[0],
        "trail": rating.of_learner(page.learner.store).trail,
        "figures": [[name, int(count)] for count, _, name in figures],
        "skills": skills,
        "doubts": texts(page, "slips", "li"),
        "offers": [{"text": words(text), "id": button["id"]} for text, button in offers],
        "code": to_copy(page),
        "file": to_download(page),
    }


def ending_shown(end):
    """What the foot of a lesson says."""
    steps = {words(each): each["step"] for each in find(end, "button")}
    better = [each for each in find(end, "fold") if "more stars" in words(each)]
    return {
        "stars": sum(each["earned"] for each in find(end, "stars")),
        "title": texts(end, "h2")[0],
        "text": texts(end, "p")[0],
        "steps": steps,
        "onward": {words(each): each["page"] for each in find(end, "link")},
        "better": "".join(texts(better, "p")),
    }


def class_results(room):
    """Each set's results, as the teacher sees them."""
    return [
        {
            "titles": [title[2:] for title in texts(part, "thead", "unseen")[:-1]],
            "heading": texts(part, "h3")[0],
            "names": texts(part, "tbody", "bdi"),
            "right": [int(words(row["children"][1])) for row in find(find(part, "tbody"), "tr")],
            "marks": [texts(row, "unseen") for row in find(find(part, "tbody"), "tr")],
            "missed": texts(part, "missed", "li"),
            "beliefs": texts(part, "beliefs", "li"),
            "csv": to_download(part),
        }
        for part in find(room.marking, "results")
    ]
