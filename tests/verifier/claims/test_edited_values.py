"""No edit that changes what a number means leaves its written claim passing."""

import pytest


@pytest.mark.parametrize(
    ("amount", "status"),
    [
        *[(amount, "fail") for amount in ("$50k", "$50 million", "$50 000", "$50½", "$50 and a half")],
        *[(amount, "stale") for amount in ("<$50", "~$50", "$50+", "-$50", "$50.000", "$50,0", "$50²", "$50%")],
        *[(amount, "pass") for amount in ("$0.05k", "$50.00")],
    ],
)
def test_an_edited_amount(cave, amount, status):
    cave.edit(cave.page, "$50", amount)
    assert cave.verify("--no-pictures").claims["coin-value"]["status"] == status
