"""Families of kernels, on the page."""

import pytest
from page_support import section
from playwright.sync_api import expect
from sample_results import fail, result

from conformance.result.model import Family

pytestmark = pytest.mark.slow


def test_a_finding_lists_its_kernels_and_a_family_says_which_were_skipped(visit):
    kernels = [f"min_u{width}" for width in (4, 8, 16, 32)]
    family = Family(op="minimum", backend="c", pattern="min_*", kernels=kernels, skipped={"min_sve": "it needs sve"})
    page = visit(result([fail(backend="c", kernels=kernels)], families=[family]), "view=findings&q=min_u32")
    expect(page.locator(".headline")).to_contain_text("In 4 kernels: min_u4, min_u8 and 2 more")
    expect(page.locator(".body")).to_contain_text("min_u32")
    page.get_by_role("link", name="Tested").click()
    families = section(page, "Families of kernels")
    families.get_by_text("minimum on c: 4 kernels tested, 1 skipped").click()
    expect(families).to_contain_text("min_sve is skipped: it needs sve")
