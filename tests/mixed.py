"""A model-written folder of three stories and a stray page, as the rows of a table and as files."""

import json

from sumlens.engine.stories.story import stories, with_copies
from sumlens.engine.workspace.regrouping import as_chosen

_ARTICLES = {
    "ferry-1": ("Ferry runs aground off Skerrow", "Coast Courier", "2021-03-03",
        "The ferry Marigold ran aground off Skerrow harbour in thick fog on Monday morning. Lifeboats took all 212 "
        "passengers off the ferry before the tide turned. The coastguard said that nobody aboard the Marigold was "
        "badly hurt. Divers will inspect the hull before tugs try to pull the ferry free."),
    "ferry-2": ("Tugs free the Marigold from Skerrow rocks", "Island Post", "2021-03-04",
        "Two tugs pulled the ferry Marigold off the rocks at Skerrow on Tuesday evening. The ferry had run aground in "
        "fog with 212 passengers aboard. Divers found a long crack in the hull, the coastguard said. Islanders will "
        "have no ferry from Skerrow harbour for at least a month."),
    "ferry-3": ("Skerrow ferry's radar was faulty, inquiry hears", "Coast Courier", "2021-03-09",
        "The radar of the ferry Marigold was faulty when she ran aground off Skerrow, an inquiry has heard. The "
        "captain told the coastguard that fog hid the harbour lights. Passengers praised the lifeboats that took them "
        "off the ferry. Repairs to the hull of the Marigold will begin next week."),
    "ferry-4": ("Passengers tell of rescue from grounded ferry", "Evening Signal", "2021-03-04",
        "Passengers rescued from the ferry Marigold have described a grinding noise in the fog off Skerrow. Many "
        "waited two hours on deck for the lifeboats to reach the ferry. The coastguard thanked the volunteers of "
        "Skerrow harbour for their work. The owners of the Marigold have promised all passengers a refund."),
    "nurses-1": ("Nurses at Halden hospital vote to strike", "Evening Signal", "2021-03-05",
        "Nurses at Halden hospital have voted to strike over pay and night shifts. Their union said that wards had "
        "been short of nurses since the autumn. The hospital has offered a pay rise of three percent. Managers at "
        "Halden warned that the strike would delay hundreds of operations."),
    "nurses-2": ("Halden hospital cancels operations as strike nears", "Island Post", "2021-03-07",
        "Halden hospital has cancelled 340 operations ahead of next week's strike by nurses. The union wants a pay "
        "rise of six percent and fewer night shifts. Emergency wards will stay open during the strike, the hospital "
        "said. Talks between the nurses and managers broke down on Thursday."),
    "nurses-3": ("Union rejects new pay offer for Halden nurses", "Coast Courier", "2021-03-08",
        "The nurses' union has rejected a new pay offer from Halden hospital. The strike will go ahead unless managers "
        "agree to cut night shifts on the wards. Patients whose operations were cancelled will get new dates by post. "
        "The hospital said that it could not afford a larger pay rise."),
    "comet-1": ("Schoolgirl discovers a comet", "Island Post", "2021-02-11",
        "A schoolgirl has discovered a comet with a telescope that she built in her garage. Astronomers at the Tarn "
        "observatory confirmed the orbit of the comet on Sunday. The comet will be named after its finder, Ines "
        "Okafor. It should be visible without a telescope in April."),
    "comet-2": ("Comet Okafor brightens", "Evening Signal", "2021-02-20",
        "Comet Okafor is brightening faster than astronomers had expected. The Tarn observatory photographed a second "
        "tail on the comet through its largest telescope. Ines Okafor, the schoolgirl who discovered the comet, saw "
        "the pictures first. Its orbit will not bring it back for nine centuries."),
    "soup": ("A leek soup for cold evenings", None, None,
        "Soften the sliced leeks in butter over a low flame for ten minutes. Add diced potatoes and enough stock to "
        "cover them well. Simmer the soup until the potatoes crumble against a spoon. Stir in cream and pepper, and "
        "serve it with warm bread."),
}  # fmt: skip

ROWS = {
    name: {
        "title": title,
        "outlet": outlet,
        "date": date,
        "url": outlet and f"https://news.example/{name}",
        "text": text,
    }
    for name, (title, outlet, date, text) in _ARTICLES.items()
}
STORIES = [["ferry-1", "ferry-2", "ferry-3", "ferry-4"], ["nurses-1", "nurses-2", "nurses-3"], ["comet-1", "comet-2"]]
STORIES += [["soup"]]


def page(name):
    row = ROWS[name]
    tags = {"og:site_name": row["outlet"], "article:published_time": row["date"], "og:url": row["url"]}
    head = "".join(f'<meta property="{key}" content="{value}">' for key, value in tags.items() if value)
    title = row["title"]
    return (
        f"<html><head><title>{title}</title>{head}</head><article><h1>{title}</h1><p>{row['text']}</p></article></html>"
    )


def pages(*starts):
    """Those whose names start so, or all."""
    return {f"{name}.html": page(name) for name in ROWS if name.startswith(starts or "")}


def table(rows):
    return {"rows.jsonl": "".join(json.dumps(row) + "\n" for row in rows)}


def stories_of(library, workspace):
    return as_chosen(with_copies(stories(library.corpus()), library), workspace)


def names(found):
    return [sorted(path.removesuffix(".html") for path in story.paths) for story in found]
