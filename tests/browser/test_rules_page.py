"""Choosing the table's rules on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    check_access,
    fits_the_screen,
    on_the_export,
    ready,
    stored,
    visit,
)

pytestmark = pytest.mark.slow


@on_the_export
def test_answers_and_a_comparison_fit_a_phone_and_outlive_a_reload(site, phone):
    visit(phone, site, "rules")
    table = phone.get_by_role("table", name="Where they differ")
    for head in table.locator("thead th").all():
        head.scroll_into_view_if_needed()
        expect(head).to_be_in_viewport(ratio=0.99)
    phone.get_by_role("checkbox", name="Family").click()
    expect(table).not_to_contain_text("kitty")
    table.get_by_role("radio", name="Australian").click()
    when = phone.get_by_role("group", name="When may misère be bid?")
    expect(when.get_by_role("radio", name="Only over a bid of seven")).to_be_checked()
    when.get_by_role("radio", name="At any time").click()
    phone.wait_for_function(stored("rules") + "?.includes('1 house rule')")
    phone.reload()
    ready(phone)
    expect(when.get_by_role("radio", name="At any time")).to_be_checked()
    expect(table.get_by_role("radio")).to_have_count(3)
    expect(table.get_by_role("radio", checked=True)).to_have_count(0)
    check_access(phone)
    phone.add_style_tag(content="html { font-size: 200% }")
    assert fits_the_screen(phone)
