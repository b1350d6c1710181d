#!/usr/bin/env bash
# Commits the badges and report.json in $REPORT to $BRANCH, as $VERSION/ and latest/, and pushes it.
# After a run that broke there are none, and both folders go: an earlier badge must not speak for this release.
# Only a final release moves latest/: not v1.2.3-rc1, nor a branch or the dev-1a2b3c4 of a dry run.
set -eu
shopt -s nullglob

if ! [[ $VERSION =~ ^[A-Za-z0-9][A-Za-z0-9._+-]*$ ]]; then
  echo "The version names a folder, so it may hold only letters, digits and . _ + -" >&2
  exit 2
fi

if [ "$VERSION" = latest ]; then
  echo "The version names a folder, and latest/ is kept for the last final release" >&2
  exit 2
fi

if git fetch -q --depth 1 origin "refs/heads/$BRANCH"; then
  git checkout -q --detach FETCH_HEAD
else
  git switch -q --orphan wikiproof-first-badges
fi

git sparse-checkout disable # so that earlier badges are here to be removed

folders=("$VERSION")
if [[ $VERSION =~ ^v?[0-9]+(\.[0-9]+)*$ ]]; then folders+=(latest); fi

for folder in "${folders[@]}"; do
  rm -rf "./$folder"
  if [ -f "$REPORT/badge.svg" ]; then
    mkdir "$folder"
    cp "$REPORT"/badge*.svg "$REPORT"/badge*.json "$REPORT/report.json" "$folder"
  fi
done

git add -A
git -c user.name=wikiproof -c user.email=wikiproof@users.noreply.github.com \
  commit -q --allow-empty -m "Publish the verdict on $VERSION"
git push -q origin "HEAD:refs/heads/$BRANCH"
