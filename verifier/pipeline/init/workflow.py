"""The GitHub workflow that checks a wiki on each pull request."""

import json

WORKFLOW = ".github/workflows/wikiproof.yml"


def workflow_text(repository: str, ref: str, has_game: bool) -> str:
    """`repository` holds wikiproof; if it is empty, the wiki's owner's is taken. `has_game`: the checkout has it."""
    repository = repository or "${{ github.repository_owner }}/wikiproof"
    revision = f"\n          ref: {json.dumps(ref)}" if ref else ""
    recorded = "" if has_game else "\n        with:\n          live: false # The repository does not hold the game."
    return f"""\
# Checks the wiki's facts by playing the game. wikiproof.toml says where the game, the pages and the claims are.
name: Wiki facts

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: wikiproof-${{{{ github.ref }}}}
  cancel-in-progress: true

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          sparse-checkout-cone-mode: false
          sparse-checkout: |
            /*
            !/wiki/media/
      - name: Get wikiproof
        uses: actions/checkout@v7
        with:
          repository: {repository}{revision}
          path: .wikiproof
          persist-credentials: false
      - uses: ./.wikiproof/.github/actions/verify{recorded}
      - if: ${{{{ !cancelled() }}}}
        uses: actions/upload-artifact@v7
        with:
          name: wikiproof-report
          path: wikiproof-report
          if-no-files-found: ignore
"""
