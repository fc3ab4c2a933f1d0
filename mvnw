#!/bin/sh
# Runs the pinned Maven, and fetches it into ~/.m2 the first time. MVNW_REPOURL names a Maven
# repository to fetch it from, and MVNW_USERNAME and MVNW_PASSWORD log in there.
set -eu

version=3.9.16
sha256=80ffca22aed9e8b9713a232f3394fd81d7f20322df75efdb2b047dbd3e3a23bb
cache=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper
maven=$cache/apache-maven-$version

fail() {
  echo "mvnw: $1" >&2
  exit 1
}

fetch() {
  if command -v curl >/dev/null; then
    [ -z "$login" ] || set -- --user "$MVNW_USERNAME:$MVNW_PASSWORD" "$1"
    curl --fail --silent --show-error --location --remote-name "$@"
  elif command -v wget >/dev/null; then
    [ -z "$login" ] || set -- "--http-user=$MVNW_USERNAME" "--http-password=$MVNW_PASSWORD" "$1"
    wget --quiet "$@"
  else
    fail "fetching Maven takes curl or wget"
  fi
}

download() {
  login=
  if [ -n "${MVNW_REPOURL:-}" ]; then
    [ -z "${MVNW_USERNAME:-}" ] || [ -z "${MVNW_PASSWORD:-}" ] || login=yes
    fetch "${MVNW_REPOURL%/}/org/apache/maven/apache-maven/$version/$archive" ||
      fail "the repository in MVNW_REPOURL did not give $archive"
  elif command -v mvn >/dev/null; then
    # An installed Maven of any version knows the user's mirror and proxy.
    mvn --quiet --batch-mode org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
      "-Dartifact=org.apache.maven:apache-maven:$version:tar.gz:bin" -DoutputDirectory=.
  else
    fetch "https://archive.apache.org/dist/maven/maven-3/$version/binaries/$archive" ||
      fail "Apache's archive did not give $archive. Set MVNW_REPOURL to a Maven repository"
  fi
}

install_maven() {
  archive=apache-maven-$version-bin.tar.gz
  echo "mvnw: fetching Maven $version" >&2
  mkdir -p "$cache"
  scratch=$(mktemp -d "$cache/download.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch"
  download >&2
  found=$(sha256sum "$archive" 2>/dev/null || shasum -a 256 "$archive")
  [ "${found%% *}" = "$sha256" ] || fail "$archive does not have the expected SHA-256"
  tar -xzf "$archive"
  [ -d "$maven" ] || mv "apache-maven-$version" "$maven"
}

command -v "${JAVA_HOME:+$JAVA_HOME/bin/}javac" >/dev/null ||
  fail "no JDK found. Install JDK 17 or later, or point JAVA_HOME at one"
[ -x "$maven/bin/mvn" ] || (install_maven)
exec "$maven/bin/mvn" "$@"
