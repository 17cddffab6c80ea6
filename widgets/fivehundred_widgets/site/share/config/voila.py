"""Gives Voilà the course's template when it runs inside a Jupyter server, as on Binder."""

from fivehundred_widgets.site.settings import use_course_template

use_course_template(get_config())  # noqa: F821
