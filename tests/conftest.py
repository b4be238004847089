import os

import pytest


def _fail_if_skipped(report):
    """CI installs everything, so a skip there means that something went untested."""
    if os.environ.get("SEQUENCE_TEST_NO_SKIPS") and report.skipped:
        report.outcome = "failed"
        report.longrepr = f"Skipped, with SEQUENCE_TEST_NO_SKIPS set: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
