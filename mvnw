#!/bin/sh
# Runs the pinned Maven, and fetches it into ~/.m2 the first time.
set -eu

version=3.9.16
sha256=80ffca22aed9e8b9713a232f3394fd81d7f20322df75efdb2b047dbd3e3a23bb
cache=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper
maven=$cache/apache-maven-$version

fail() {
  echo "mvnw: $1" >&2
  exit 1
}

download() {
  if command -v mvn >/dev/null; then
    # An installed Maven of any version knows the user's mirror and proxy.
    mvn --quiet --batch-mode org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
      "-Dartifact=org.apache.maven:apache-maven:$version:tar.gz:bin" -DoutputDirectory=.
  elif command -v curl >/dev/null; then
    curl --fail --silent --show-error --location --remote-name "$1"
  elif command -v wget >/dev/null; then
    wget --quiet "$1"
  else
    fail "fetching Maven takes one of mvn, curl and wget"
  fi
}

install_maven() {
  archive=apache-maven-$version-bin.tar.gz
  echo "mvnw: fetching Maven $version" >&2
  mkdir -p "$cache"
  scratch=$(mktemp -d "$cache/download.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch"
  download "https://archive.apache.org/dist/maven/maven-3/$version/binaries/$archive" >&2
  found=$(sha256sum "$archive" 2>/dev/null || shasum -a 256 "$archive")
  [ "${found%% *}" = "$sha256" ] || fail "$archive does not have the expected SHA-256"
  tar -xzf "$archive"
  [ -d "$maven" ] || mv "apache-maven-$version" "$maven"
}

command -v "${JAVA_HOME:+$JAVA_HOME/bin/}javac" >/dev/null ||
  fail "no JDK found. Install JDK 17 or later, or point JAVA_HOME at one"
[ -x "$maven/bin/mvn" ] || (install_maven)
exec "$maven/bin/mvn" "$@"
