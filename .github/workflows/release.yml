name: Verify a release

# Called from the port's own release workflow; docs/ci.md has an example.
on:
  workflow_call:
    inputs:
      wikiproof-repository:
        description: The repository that holds wikiproof, as OWNER/NAME.
        type: string
        required: true
      wikiproof-ref:
        description: Its tag or commit.
        type: string
        default: main
      game:
        description: The game's file, as a path in the port's repository. With none, that of wikiproof.toml.
        type: string
        default: ""
      version:
        description: The release's version.
        type: string
        required: true
      pages:
        description: Pages or folders of pages, one a line.
        type: string
        default: ""
      claims:
        description: The folder of claim files.
        type: string
        default: ""
      dry-run:
        description: Verify, and publish nothing. A run that is not on a tag is always a dry run.
        type: boolean
        default: false
      port-artifact:
        description: An artifact of this run that holds the built runner. It is unpacked into port-build/.
        type: string
        default: ""
      port-command:
        description: The release's replay runner. Without it, only the checkout's fingerprints are matched.
        type: string
        default: ""
      badge-branch:
        description: The branch that gets the badges and report.json.
        type: string
        default: wikiproof-badges

permissions: {}

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          sparse-checkout-cone-mode: false
          sparse-checkout: |
            /*
            !/wiki/media/
      - uses: actions/checkout@v7
        with:
          repository: ${{ inputs.wikiproof-repository }}
          ref: ${{ inputs.wikiproof-ref }}
          path: .wikiproof
          persist-credentials: false
      - name: Get the last release's report
        uses: actions/checkout@v7
        continue-on-error: true # The first release has none.
        with:
          ref: ${{ inputs.badge-branch }}
          path: .wikiproof-badges
          persist-credentials: false
      - if: inputs.port-artifact
        uses: actions/download-artifact@v8
        with:
          name: ${{ inputs.port-artifact }}
          path: port-build
      - if: inputs.port-artifact
        name: Give back the modes that an artifact drops
        run: chmod -R u+x port-build
      - uses: ./.wikiproof/.github/actions/verify
        with:
          game: ${{ inputs.game }}
          pages: ${{ inputs.pages }}
          claims: ${{ inputs.claims }}
          port-command: ${{ inputs.port-command }}
          version: ${{ inputs.version }}
          since: .wikiproof-badges/latest/report.json
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: wikiproof-report
          path: wikiproof-report

  # A job of its own, so that the port's code never runs beside a token that can write.
  publish:
    needs: verify
    if: ${{ !cancelled() && !inputs.dry-run && github.ref_type == 'tag' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    concurrency: wikiproof-badges
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          path: port
          sparse-checkout: .github # It needs only the remote and its token.
      - uses: actions/checkout@v7
        with:
          repository: ${{ inputs.wikiproof-repository }}
          ref: ${{ inputs.wikiproof-ref }}
          path: wikiproof
          persist-credentials: false
      - uses: actions/download-artifact@v8
        continue-on-error: true # A run that broke has no report, and its badges are withdrawn.
        with:
          name: wikiproof-report
          path: report
      - name: Publish the badges
        working-directory: port
        env:
          REPORT: ../report
          BRANCH: ${{ inputs.badge-branch }}
          VERSION: ${{ inputs.version }}
        run: bash ../wikiproof/.github/publish-badges.sh
