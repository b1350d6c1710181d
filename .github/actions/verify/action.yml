name: Verify wiki pages
description: Checks a wiki's pages by playing the game, and a release of the port against them.

inputs:
  game:
    description: The game's project file, or the zip that holds it. It must be on the runner already.
    default: ""
  pages:
    description: Pages or folders of pages, one a line. With none, those of wikiproof.toml, or else the bundled ones.
    default: ""
  claims:
    description: The folder of claim files, which is laid over the bundled one.
    default: ""
  checkout:
    description: The port's checkout, which holds the cited replays, clips and stats. With none, that of wikiproof.toml, or else the workspace.
    default: ""
  port-command:
    description: The release's replay runner, run as `COMMAND --fields REPLAY OUT.jsonl`.
    default: ""
  version:
    description: The release's version, for the badge.
    default: ""
  since:
    description: An earlier report.json to compare with. It is passed over if there is no such file.
    default: ""
  strict:
    description: Whether known mistakes and unchecked claims fail the step too.
    default: "false"
  live:
    description: Whether recorded observations are refused. Only `false` works without the game.
    default: "true"
  shard:
    description: Play only this share of the runs, as I/N, and write the observations to `out`.
    default: ""
  merge:
    description: Judge from shards. A folder that holds each shard's `out` as a folder of its own.
    default: ""
  badges:
    description: A folder of the site, to which the badges are written too.
    default: ""
  out:
    description: The folder for the report.
    default: wikiproof-report

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false
    - name: Install wikiproof
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/wikiproof"
        for bin in "$RUNNER_TEMP/wikiproof/bin" "$RUNNER_TEMP/wikiproof/Scripts"; do
          if [ -d "$bin" ]; then break; fi
        done
        "$bin/python" -I -m pip install -q "$GITHUB_ACTION_PATH/../../.."
        echo "WIKIPROOF_COMMAND=$bin/wikiproof" >> "$GITHUB_ENV"
    - name: Verify
      shell: bash
      env:
        GAME: ${{ inputs.game }}
        PAGES: ${{ inputs.pages }}
        CLAIMS: ${{ inputs.claims }}
        CHECKOUT: ${{ inputs.checkout }}
        PORT_COMMAND: ${{ inputs.port-command }}
        VERSION: ${{ inputs.version }}
        SINCE: ${{ inputs.since }}
        STRICT: ${{ inputs.strict }}
        LIVE: ${{ inputs.live }}
        SHARD: ${{ inputs.shard }}
        MERGE: ${{ inputs.merge }}
        BADGES: ${{ inputs.badges }}
        OUT: ${{ inputs.out }}
      run: bash "$GITHUB_ACTION_PATH/verify.sh"
