#!/usr/bin/env bash
# The action's one step. Its inputs arrive in the environment, and each stays a single argument.
set -eu

arguments=("--out=$OUT")
if [ -n "$GAME" ]; then arguments=("--game=$GAME" "${arguments[@]}"); fi
if [ -z "$CHECKOUT" ] && [ ! -f wikiproof.toml ]; then CHECKOUT=.; fi
if [ -n "$CHECKOUT" ]; then arguments+=("--checkout=$CHECKOUT"); fi
if [ -n "$CLAIMS" ]; then arguments+=("--claims=$CLAIMS"); fi
if [ -f "$SINCE" ]; then arguments+=("--since=$SINCE"); fi
if [ -n "${BADGES:-}" ]; then arguments+=("--badges=$BADGES"); fi
if [ "$STRICT" = true ]; then arguments+=(--strict); fi

if [ -n "$MERGE" ]; then
  # The shards hold the pages' names and what the port did.
  arguments=(merge "${arguments[@]}" -- "$MERGE"/*/)
else
  if [ -n "$PORT_COMMAND" ]; then arguments+=("--port=$PORT_COMMAND"); fi
  if [ -n "$VERSION" ]; then arguments+=("--port-version=$VERSION"); fi
  if [ -n "$SHARD" ]; then arguments+=("--shard=$SHARD"); fi
  if [ "$LIVE" != false ]; then arguments=(--live "${arguments[@]}"); fi
  arguments=(verify "${arguments[@]}" --)
  while read -r page; do
    if [ -n "$page" ]; then arguments+=("$page"); fi
  done <<<"$PAGES"
fi

status=0
"$WIKIPROOF_COMMAND" "${arguments[@]}" || status=$?
if [ "$status" -le 1 ] && [ -f "$OUT/summary.md" ]; then cat "$OUT/summary.md" >>"$GITHUB_STEP_SUMMARY"; fi
exit "$status"
