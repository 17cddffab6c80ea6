"""The modules of static/host on a blank page, with no server, kernel or bundler."""

from urllib.parse import urlsplit

from fivehundred.tools.javascript import STATIC

ORIGIN = "http://classroom.test"


def blank_page(profile, path="/", body="<body>", **modules):
    """Each of the `modules` is a global, by the name given."""

    def serve(route):
        name = urlsplit(route.request.url).path
        if name.startswith("/modules/"):
            route.fulfill(path=STATIC / "host" / name.removeprefix("/modules/"))
        else:
            route.fulfill(content_type="text/html", body=body)

    page = profile.new_page()
    page.route(f"{ORIGIN}/**", serve)
    page.goto(ORIGIN + path)
    for name, file in modules.items():
        page.evaluate(f"async () => {{ window.{name} = await import('/modules/{file}') }}")
    return page
