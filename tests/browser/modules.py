"""The tables' JavaScript modules on a blank page, with no server, kernel or bundler."""

from urllib.parse import urlsplit

from fivehundred.tools.javascript import BUNDLE

ORIGIN = "http://classroom.test"
# Only `redraw` uses morphdom, and its tests take the real one.
_NO_MORPHDOM = '<script type="importmap">{"imports": {"morphdom": "data:text/javascript,export default 0"}}</script>'  # noqa: E501


def blank_page(profile, path="/", body="<body>", **modules):
    """Each of the `modules` is a global, by the name given."""

    def serve(route):
        name = urlsplit(route.request.url).path
        if name.startswith("/modules/"):
            route.fulfill(path=BUNDLE.with_name(name.removeprefix("/modules/")))
        else:
            route.fulfill(content_type="text/html", body=_NO_MORPHDOM + body)

    page = profile.new_page()
    page.route(f"{ORIGIN}/**", serve)
    page.goto(ORIGIN + path)
    for name, file in modules.items():
        page.evaluate(f"async () => {{ window.{name} = await import('/modules/{file}') }}")
    return page
